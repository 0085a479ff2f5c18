#include "app/modes/autosave.hpp"

#include <fmt/format.h>

#include <optional>
#include <utility>

namespace serpiente {

/// The writer's own copy of the text, so that a save that fails can be made up for in full.
struct Autosave::Files {
    GameFile game;
    std::string text;
    std::shared_ptr<RecordPaths> record;
    Path copy_path;
    std::optional<OutputFile> copy;
    std::size_t copied = 0;

    void write_copy() {
        if (copy_path.empty()) copy_path = record->next();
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

Autosave::Autosave(Context& context, const GameHeader& header, const Game& game, Options options)
    : Autosave(context, {context.storage.folders, header.date, std::move(options.ghost)},
               format_header(header), game) {
    files_->record = std::move(options.record);
    begun_ = false;
}

Autosave::Autosave(Context& context, GameFile file, std::string text, const Game& game)
    : context_(&context),
      recorder_(game),
      files_(std::make_shared<Files>(Files{std::move(file)})),
      text_(std::move(text)) {}

void Autosave::begin(const Game& game) {
    begun_ = true;
    save(game);
}

void Autosave::record_step(const Game& game) {
    recorder_.record_step(game);
    const bool first = !std::exchange(begun_, true);
    // The next chance to save is a step away, so that much is allowed for.
    const TimePoint by_next_step = context_->now + game.step_ms() * 1ms;
    if (first || !game.running() || by_next_step - stored_at_ > save_interval) {
        recorder_.record_progress();
        flush(!game.running());
    }
}

void Autosave::record_rewind(const Game& game) {
    recorder_.record_rewind(game);
    flush(false);
}

void Autosave::branch(const std::string& date) {
    files_ = std::make_shared<Files>(Files{{context_->storage.folders, date, ""}});
    stored_ = 0;
}

void Autosave::save(const Game& game) {
    if (!begun_ || !game.running()) return;
    recorder_.record_check(game);
    flush(false);
}

void Autosave::abandon(const Game& game) {
    if (!std::exchange(begun_, false)) return;
    recorder_.record_check(game);
    flush(true);
}

void Autosave::stop(const Game& game) {
    if (!begun_) return;
    save(game);
    context_->storage.game_writer.post([files = files_] { files->add_stopped_label(); });
    abandon(game);
    text_ = with_stopped_label(text_);
    stored_ = text_.size();
}

void Autosave::flush(bool ended) {
    text_ += recorder_.take();
    const std::string news = text_.substr(std::exchange(stored_, text_.size()));
    stored_at_ = context_->now;
    if (news.empty() && !ended) return;

    Worker& writer = context_->storage.game_writer;
    writer.post([files = files_, news] { files->text += news; });
    // The file has no name until it is first written, so the address names this game's saves.
    const std::string key = fmt::to_string(fmt::ptr(files_.get()));
    if (files_->record) writer.post_save(key + " copy", [files = files_] { files->write_copy(); });
    writer.post_save(key, [files = files_, ended] { files->game.save(files->text, ended); });
}

}  // namespace serpiente
