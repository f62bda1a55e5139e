#include "lab/sim.h"
#include "support/test.h"

#include <math.h>

static void expect(Estimate estimate, double value, double low, double high)
{
    check(fabs(estimate.value - value) < 1e-4 && fabs(estimate.low - low) < 1e-4 && fabs(estimate.high - high) < 1e-4,
          "It is %f, from %f to %f.", estimate.value, estimate.low, estimate.high);
}

TEST(rates_have_wilsons_interval)
{
    expect(estimate_rate(85, 1000), 0.085, 0.0693, 0.1039);
    expect(estimate_rate(0, 10), 0, 0, 0.2775);
    expect(estimate_rate(10, 10), 1, 0.7225, 1);
}

TEST(a_mean_is_within_two_standard_errors)
{
    /* Fifty games that read 1 and fifty that read 3, for a standard error of 0.1. */
    MeasureSums sums = {.total = 200, .count = 100, .total_squared = 500, .total_by_count = 200, .count_squared = 100};
    expect(estimate_mean(&sums), 2, 1.804, 2.196);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rates_have_wilsons_interval),
        cmocka_unit_test(a_mean_is_within_two_standard_errors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
