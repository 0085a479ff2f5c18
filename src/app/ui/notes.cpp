#include "app/ui/notes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/text/bot_phrases.hpp"

namespace serpiente {
namespace {

std::string name_in(const Scene& scene, const Snake& snake) {
    return snake.id < scene.names.size() ? scene.names[snake.id] : "";
}

bool died_without_note(const Scene& scene, const Snake& snake) {
    return !snake.alive() && scene.bots[snake.id] && !scene.notes[snake.id];
}

std::string name_and_cause(const Scene& scene, const Snake& snake) {
    return fmt::format("{}: {}", name_in(scene, snake), cause_of_death(snake.move.crash));
}

/// Puts a dot between two texts, unless one is empty.
std::string with_dot_between(std::string_view first, std::string_view second) {
    return fmt::format("{}{}{}", first, first.empty() || second.empty() ? "" : " · ", second);
}

}  // namespace

std::vector<ShownNote> shown_notes(const Scene& scene) {
    std::vector<ShownNote> shown;
    if (scene.game == nullptr) return shown;
    for (const Snake& snake : scene.game->steered_snakes()) {
        const auto& note = scene.notes[snake.id];
        if (!note) continue;
        shown.push_back({snake.id, name_in(scene, snake),
                         with_dot_between(cause_of_death(snake.move.crash), *note),
                         !snake.alive()});
    }
    return shown;
}

std::vector<std::string> deaths_without_notes(const Scene& scene) {
    std::vector<std::string> deaths;
    for (const Snake& snake : scene.game->steered_snakes()) {
        if (died_without_note(scene, snake)) deaths.push_back(name_and_cause(scene, snake));
    }
    return deaths;
}

std::string last_deaths_without_notes(const Scene& scene) {
    std::string line;
    int last_step = 0;
    for (const Snake& snake : scene.game->steered_snakes()) {
        if (!died_without_note(scene, snake) || snake.last_step() < last_step) continue;
        if (snake.last_step() > last_step) line.clear();
        last_step = snake.last_step();
        line = with_dot_between(line, name_and_cause(scene, snake));
    }
    return line;
}

PerSnake<bool> bot_snakes(const GameHeader& header) {
    PerSnake<bool> bots{};
    for (int i = 0; i < std::ssize(header.bots); ++i) bots[snake_id(header.people() + i)] = true;
    return bots;
}

RecordedNotes::RecordedNotes(const Recording& recording) : recording_(&recording) {
    for (const Recording::Note& note : recording.notes) last_[note.snake] = note.text;
}

PerSnake<std::optional<std::string_view>> RecordedNotes::at(const Game& game) const {
    auto notes = last_;
    if (game.steps() == recording_->steps) return notes;
    for (const Snake& snake : game.steered_snakes()) {
        if (snake.alive() && notes[snake.id]) notes[snake.id] = "";
    }
    for (const Recording::Note& note :
         std::ranges::equal_range(recording_->notes, game.steps() + 1, {}, &Recording::Note::step))
        notes[note.snake] = note.text;
    return notes;
}

}  // namespace serpiente
