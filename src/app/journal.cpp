#include "app/journal.hpp"

#include <fmt/format.h>

#include <optional>
#include <utility>

namespace serpiente {

/// The writer's own copy of the text, so that a save that fails can be made up for in full.
struct Journal::Files {
    GameFile game;
    std::string text;
    Path copy_path;
    std::optional<OutputFile> copy;
    std::size_t copied = 0;

    void write_copy() {
        std::optional<OutputFile> file = std::exchange(copy, std::nullopt);
        if (!file) {
            std::error_code unknown;
            // A pipe cannot be written again from its start.
            if (copied > 0 && std::filesystem::is_other(copy_path, unknown)) return;
            file.emplace(copy_path, OutputFile::Mode::replace);
            copied = 0;
        }
        file->write(std::string_view(text).substr(std::exchange(copied, text.size())));
        copy = std::move(file);
    }

    void add_stopped_label() {
        text = with_stopped_label(text);
        game.rewrite_on_next_save();
        copy.reset();
    }
};

Journal::Journal(Context& context, const GameHeader& header, const Game& game, Options options)
    : Journal(context, {context.folders(), header.date, std::move(options.ghost)},
              format_header(header), game) {
    files_->copy_path = std::move(options.copy);
    begun_ = false;
}

Journal::Journal(Context& context, GameFile file, std::string text, const Game& game)
    : context_(&context),
      recorder_(game),
      files_(std::make_shared<Files>(Files{std::move(file)})),
      text_(std::move(text)) {}

void Journal::begin(const Game& game) {
    begun_ = true;
    save(game);
}

void Journal::record_step(const Game& game) {
    recorder_.record_step(game);
    const bool first = !std::exchange(begun_, true);
    // The next chance to save is a step away, so that much is allowed for.
    const Time by_next_step = context_->now + game.rules().step_ms * 1ms;
    if (first || !game.running() || by_next_step - stored_at_ > save_interval) {
        recorder_.record_progress();
        flush(!game.running());
    }
}

void Journal::record_rewind(const Game& game) {
    recorder_.record_rewind(game);
    flush(false);
}

void Journal::branch(const std::string& date) {
    files_ = std::make_shared<Files>(Files{{context_->folders(), date, ""}});
    stored_ = 0;
}

void Journal::save(const Game& game) {
    if (!begun_ || !game.running()) return;
    recorder_.record_check(game);
    flush(false);
}

void Journal::put_away(const Game& game) {
    if (!std::exchange(begun_, false)) return;
    recorder_.record_check(game);
    flush(true);
}

void Journal::stop(const Game& game) {
    if (!begun_) return;
    save(game);
    context_->game_writer.post([files = files_] { files->add_stopped_label(); });
    put_away(game);
}

void Journal::flush(bool ended) {
    text_ += recorder_.take();
    const std::string news = text_.substr(std::exchange(stored_, text_.size()));
    stored_at_ = context_->now;
    if (news.empty() && !ended) return;

    Worker& writer = context_->game_writer;
    writer.post([files = files_, news] { files->text += news; });
    if (const Path& copy = files_->copy_path; !copy.empty()) {
        writer.post_save(copy.string(), [files = files_] { files->write_copy(); });
    }
    writer.post_save(fmt::to_string(fmt::ptr(files_.get())),
                     [files = files_, ended] { files->game.save(files->text, ended); });
}

}  // namespace serpiente
