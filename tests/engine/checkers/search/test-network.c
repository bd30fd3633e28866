/* Every vector path must give the score that plain loops over the listed inputs give. */
#include "engine/checkers/positions.h"
#include "engine/checkers/search/weights.h"

static int plain_score(const CsCheckersNetwork *network, const CsCheckersCourse *course,
                       const CsCheckersNode *node)
{
    const int64_t one = CS_CHECKERS_WEIGHT_ONE;
    uint16_t inputs[CS_CHECKERS_MAX_ACTIVE_INPUTS];
    int count = cs_checkers_network_inputs(course, node, inputs);
    int64_t first[CS_CHECKERS_FIRST_LAYER] = { 0 };
    int64_t output = 0;

    for (int i = 0; i < count; i++) {
        for (int unit = 0; unit < CS_CHECKERS_FIRST_LAYER; unit++)
            first[unit] += network->first[inputs[i]][unit];
    }
    for (int unit = 0; unit < CS_CHECKERS_SECOND_LAYER; unit++) {
        int64_t sum = network->second_bias[unit] * one;

        for (int i = 0; i < CS_CHECKERS_FIRST_LAYER; i++)
            sum += MAX(first[i], 0) * network->second[unit][i];
        output += MAX(sum, 0) * network->output[unit];
    }
    return (int)(output * CS_CHECKERS_SCORE_PER_LOGIT / (one * one * one));
}

static void check_positions(const CsCheckersNetwork *network, CsCheckersVariant variant)
{
    CsRandom random = { 1 };

    for (int i = 0; i < 300; i++) {
        CsCheckersPosition position = scattered(variant, &random);
        CsCheckersCourse course;

        position.ply = MAX(position.ply - 1, 0); /* the game must not be over */
        cs_checkers_course_init(&course, &position);
        CsCheckersNode node = cs_checkers_node(&course, &position);
        int expected = plain_score(network, &course, &node);

        for (CsVectors vectors = 0; vectors <= cs_vectors_best(); vectors++)
            g_assert_cmpint(CS_FOR_PATH(vectors, cs_checkers_network_run)(network, &course, &node),
                            ==, expected);
    }
}

static void test_own_weights(gconstpointer variant)
{
    check_positions(cs_checkers_network(GPOINTER_TO_INT(variant)), GPOINTER_TO_INT(variant));
}

/* A network that is loaded may have them, and no sum may overflow. */
static void test_largest_weights(gconstpointer variant)
{
    static union {
        CsCheckersNetwork network;
        int16_t all[CS_CHECKERS_WEIGHTS];
    } weights;
    CsRandom random = { 2 };

    for (int negative_percent = 0; negative_percent <= 50; negative_percent += 25) {
        for (int i = 0; i < CS_CHECKERS_WEIGHTS; i++)
            weights.all[i] = cs_random_below(&random, 100) < negative_percent
                                 ? -CS_CHECKERS_MAX_WEIGHT
                                 : CS_CHECKERS_MAX_WEIGHT;
        check_positions(&weights.network, GPOINTER_TO_INT(variant));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_for_each_variant("/network/own-weights", test_own_weights);
    add_for_each_variant("/network/largest-weights", test_largest_weights);
    return g_test_run();
}
