#include "notebook/count/count.h"

#include "core/macros.h"
#include "notebook/count/graph.h"
#include "notebook/count/search.h"

#include <string.h>

/* The graph is quickest where it finds a deal at once. But it deals the cards in deck order, so it
 * can take very long to meet a conflict among the last of them, which the search goes straight to.
 */
static mzc_status find_any_deal(const struct knowledge *knowledge, struct question question)
{
    enum { FEW_NODES = 1 << 10 };
    mzc_status status = mzi_count_by_card(knowledge, question, FEW_NODES);
    if (status != MZC_ERR_LIMIT)
        return status;
    struct search search = {knowledge, .random = &(struct random){0}};
    status = mzi_search_for_one(&search);
    *question.possible = status == MZC_OK && found_count(&search.deals) > 0;
    mzi_buffer_release(&search.deals);
    return status;
}

mzc_status mzi_count(struct knowledge *knowledge, struct question question)
{
    CLEAR_RESULT(question.possible, false);
    CLEAR_RESULT(question.tally, (struct tally){0});
    if (question.envelopes)
        memset(question.envelopes, 0, MOST_TRIPLES * sizeof *question.envelopes);
    if (!mzi_knowledge_settle(knowledge))
        return MZC_OK;
    mzc_status status =
        question.tally || question.envelopes ? MZC_ERR_LIMIT : find_any_deal(knowledge, question);
    /* Going card by card is far quicker, but a spectator who has only ever seen cards shown can
     * make its graph very large. The work of going player by player depends on the size of the deck
     * alone. */
    if (status == MZC_ERR_LIMIT)
        status = mzi_count_by_card(knowledge, question, MOST_DEAL_NODES);
    return status == MZC_ERR_LIMIT ? mzi_count_by_player(knowledge, question) : status;
}
