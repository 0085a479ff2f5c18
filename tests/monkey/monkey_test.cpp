// SERPIENTE_MONKEY_SEEDS=100 tries the seeds from 1 to 100, each as a test of its own.

#include "monkey/monkey.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <clocale>

#include "formats/text.hpp"
#include "play/playback.hpp"

namespace serpiente {
namespace {

constexpr int usual_seeds = 1;
constexpr int fewest_acts = 2000;
// The screen that takes longest to reach takes about 750 acts on average. Keep this limit at
// twenty times that, or a run will now and then miss a screen by chance.
constexpr int most_acts = 15000;

/// Verifies each recording in a folder and in those under it, and returns how many there are.
int verify_recordings(const Path& folder) {
    int count = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.path().extension() != ".replay") continue;
        ++count;
        const std::string text = read_file(entry.path(), max_recording_bytes);
        EXPECT_NO_THROW(play_through(parse_recording(text, entry.path().string()))) << text;
    }
    return count;
}

class AMonkey : public testing::TestWithParam<int> {};

TEST_P(AMonkey, GetsEverywhereWithNoCrashAndAllItsGamesVerify) {
    ASSERT_NE(std::setlocale(LC_CTYPE, "C.UTF-8"), nullptr);
    Monkey monkey(GetParam());
    int acts = 0;
    for (; acts < most_acts && !HasFailure(); ++acts) {
        if (acts >= fewest_acts && monkey.unseen().empty()) break;
        monkey.act();
    }
    monkey.quit();
    RecordProperty("acts", acts);

    EXPECT_THAT(monkey.unseen(), testing::IsEmpty());
    EXPECT_GT(verify_recordings(monkey.folders().games()), 0);
    // The game has no complaint about the settings or the saved games that it wrote itself.
    for (const Path& own : {monkey.folders().settings(), monkey.folders().unfinished() / ""})
        EXPECT_THAT(monkey.reports(),
                    testing::Each(testing::Not(testing::HasSubstr(own.string()))));
}

int seed_count() {
    return parse_number<int>(environment("SERPIENTE_MONKEY_SEEDS")).value_or(usual_seeds);
}

INSTANTIATE_TEST_SUITE_P(Seeds, AMonkey, testing::Range(1, 1 + seed_count()),
                         [](const auto& seed) { return fmt::format("seed_{}", seed.param); });

}  // namespace
}  // namespace serpiente
