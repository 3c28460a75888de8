/* The results of grading a validator of Clue moves, as YAML. */
#include "export/yaml/document.h"

#include <mazeclue/export.h>

static void write_answer(struct document *document, const char *key, mzc_clue_verdict answer)
{
    mzi_yaml_string(document, key, answer ? mzc_clue_verdict_name(answer) : NULL);
}

static void write_case(struct document *document, const mzc_clue_graded_case *graded)
{
    mzi_yaml_open_map(document, NULL, LAYOUT_BLOCK);
    mzi_yaml_bytes(document, "case", graded->move);
    mzi_yaml_bytes(document, "rule", graded->rule);
    mzi_yaml_open_list(document, "rulings", LAYOUT_ONE_LINE);
    for (unsigned bit = 1; mzc_clue_ruling_name((mzc_clue_ruling)bit); bit <<= 1)
        if (graded->rulings & bit)
            mzi_yaml_string(document, NULL, mzc_clue_ruling_name((mzc_clue_ruling)bit));
    mzi_yaml_close_list(document);
    write_answer(document, "expected", graded->expected);
    write_answer(document, "answer", graded->answer);
    mzi_yaml_bool(document, "passed", graded->passed);
    mzi_yaml_bytes(document, "fault", graded->fault);
    mzi_yaml_bytes(document, "stdout", graded->output);
    mzi_yaml_bytes(document, "stderr", graded->error);
    mzi_yaml_bytes(document, "explanation", graded->explanation);
    mzi_yaml_close_map(document);
}

mzc_status mzc_clue_grade_export_yaml(const mzc_clue_graded_case *cases, size_t count,
                                      size_t untried, double mark, char **out)
{
    CLEAR_RESULT(out, NULL);
    if ((!cases && count > 0) || !(mark <= 1) || !out)
        return MZC_ERR_ARGUMENT;
    intmax_t passed = 0;
    for (size_t i = 0; i < count; i++)
        passed += cases[i].passed;
    struct document document;
    mzi_yaml_begin(&document, "clue-grade");
    /* Escaping all but ASCII makes any output safe to print. */
    yaml_emitter_set_unicode(&document.emitter, false);
    mzi_yaml_int(&document, "passed", passed);
    mzi_yaml_int(&document, "tried", (intmax_t)count);
    mzi_yaml_int(&document, "untried", (intmax_t)untried);
    if (mark < 0)
        mzi_yaml_string(&document, "mark", NULL);
    else
        mzi_yaml_rounded_float(&document, "mark", mark);
    mzi_yaml_open_list(&document, "cases", LAYOUT_BLOCK);
    for (size_t i = 0; i < count; i++)
        write_case(&document, &cases[i]);
    mzi_yaml_close_list(&document);
    return mzi_yaml_finish(&document, out);
}
