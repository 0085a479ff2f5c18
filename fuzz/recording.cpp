// Any bytes are either refused, or a game that can be played, recorded anew and read back.

#include "formats/recording.hpp"

#include <algorithm>

#include "formats/game_summary.hpp"
#include "formats/recorder.hpp"
#include "formats/text.hpp"
#include "fuzz.hpp"
#include "play/playback.hpp"

namespace serpiente {
namespace {

constexpr int most_steps = 300;

/// Continue cuts a file down to its whole records, and must find the same game in them.
void check_whole_records(std::string_view bytes, const Recording& recording) {
    const std::string whole = decode_text(bytes).substr(0, recording.whole_size) + '\n';
    const Recording again = parse_recording(whole, "whole");
    require(again.steps == recording.steps && again.result == recording.result,
            "the whole records are the whole game");
}

/// Almost any change spoils a checksum, so this ignores them, to let odd games be played.
void play_and_record(const Recording& recording) {
    auto start = unless_refused([&] { return Game(recording.header.setup); });
    if (!start) return;
    Game& game = *start;
    Recorder recorder(game);
    RecordingSeat seat(recording.turns, 0);
    while (game.running() && game.steps() < std::min(recording.steps, most_steps)) {
        seat.step(game);
        recorder.record_step(game);
    }
    recorder.record_check(game);

    const Recording again =
        parse_recording(format_header(recording.header) + recorder.take(), "again");
    require(play_through(again).checksum() == game.checksum(), "the game reads back");

    const GameSummary summary = summarise(again, game);
    const std::string line = format_summary(summary);
    require(parse_summary(line.substr(0, line.size() - 1)) == summary, "its summary reads back");
}

}  // namespace
}  // namespace serpiente

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace serpiente;
    const std::string_view bytes = as_text(data, size);
    const auto recording = unless_refused([&] { return parse_recording(bytes, "fuzz"); });
    if (!recording) return 0;

    check_whole_records(bytes, *recording);
    if (recording->steps <= most_steps) unless_refused([&] { return play_through(*recording); });
    play_and_record(*recording);
    return 0;
}
