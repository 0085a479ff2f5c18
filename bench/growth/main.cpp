// How the cost of reading grows: each input is read at two sizes, the second ten times the first.
// An argument keeps to the samples whose names contain it. The status is 1 if a limit is missed.

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <string_view>

#include "core/error.hpp"
#include "cost.hpp"
#include "samples.hpp"

namespace serpiente {
namespace {

constexpr double limit = 12;
constexpr int least_rounds = 5;
constexpr int most_rounds = 25;

/// Costs below these are noise, and count as these.
constexpr Cost least_counted{0.02, 4096};

struct Growth {
    Cost small{1e9};
    Cost large{1e9};
    bool refused = false;  ///< Whether the larger input is.

    [[nodiscard]] double time() const {
        return large.milliseconds / std::max(small.milliseconds, least_counted.milliseconds);
    }
    [[nodiscard]] double memory() const {
        return static_cast<double>(large.bytes) /
               static_cast<double>(std::max(small.bytes, least_counted.bytes));
    }
};

/// The fastest round counts, since other work can only add time. For that reason too, more rounds
/// are run while the time is over its limit.
Growth measure(const Sample& sample) {
    const Work small = sample.prepare(1);
    const Work large = sample.prepare(10);
    Growth growth;
    const auto run = [&](const Work& work, Cost& best) {
        const Cost cost = cost_of([&] {
            try {
                work();
                growth.refused = false;
            } catch (const Error&) {
                growth.refused = true;
            }
        });
        best = {std::min(best.milliseconds, cost.milliseconds), cost.bytes};
    };
    for (int round = 0; round < (growth.time() > limit ? most_rounds : least_rounds); ++round) {
        run(small, growth.small);
        run(large, growth.large);
    }
    return growth;
}

}  // namespace
}  // namespace serpiente

int main(int argc, char** argv) {
    using namespace serpiente;
    const std::string_view wanted = argc > 1 ? argv[1] : "";
    bool missed = false;
    fmt::print("\n{:<44} {:>9} {:>6} {:>9} {:>6}  Limit: {}\n", "TEN TIMES THE INPUT", "MS",
               "RATIO", "MIB", "RATIO", limit);
    for (const Sample& sample : all_samples()) {
        if (sample.name.find(wanted) == std::string::npos) continue;
        const Growth growth = measure(sample);
        const bool met = growth.time() <= limit && growth.memory() <= limit;
        missed = missed || !met;
        fmt::print("{:<44} {:>9.2f} {:>6.1f} {:>9.2f} {:>6.1f}  {}{}\n", sample.name,
                   growth.large.milliseconds, growth.time(),
                   static_cast<double>(growth.large.bytes) / (1U << 20U), growth.memory(),
                   met ? "met" : "MISSED", growth.refused ? " (refused)" : "");
        std::fflush(stdout);
    }
    return missed ? 1 : 0;
}
