/* The board that a test is using, and its model. A test program includes this once. */
#ifndef TESTS_SUITE_CURRENT_BOARD_H
#define TESTS_SUITE_CURRENT_BOARD_H

#include "cases.h"

static mzc_clue_board *board;
static struct model model;

static void use_board(const char *name_or_text)
{
    board = board_from(name_or_text);
    model_init(&model, board);
}

static void tear_down(void)
{
    mzc_clue_board_free(board);
    board = NULL;
}

#endif
