#include "notebook/count/count.h"

#include "core/macros.h"

#include <string.h>

mzc_status mzi_count(struct knowledge *knowledge, struct question question)
{
    CLEAR_RESULT(question.possible, false);
    CLEAR_RESULT(question.tally, (struct tally){0});
    if (question.envelopes)
        memset(question.envelopes, 0, MOST_TRIPLES * sizeof *question.envelopes);
    if (!mzi_knowledge_settle(knowledge))
        return MZC_OK;
    /* Going card by card is far quicker, but a spectator who has only ever seen cards shown can
     * make its graph very large. The work of going player by player depends on the size of the deck
     * alone. */
    mzc_status status = mzi_count_by_card(knowledge, question);
    return status == MZC_ERR_LIMIT ? mzi_count_by_player(knowledge, question) : status;
}
