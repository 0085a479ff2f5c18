#include "app/journal.hpp"

#include <optional>
#include <utility>

namespace serpiente {

/// After a failure a file is given up, since text added after a gap would spoil what it holds.
struct Journal::Files {
    Folders folders;
    std::string date;
    Options options;
    std::optional<GameFile> game;
    std::optional<OutputFile> copy;

    void write_game(const std::string& text, bool first, bool done) {
        std::optional<GameFile> file = std::exchange(game, std::nullopt);
        if (first) {
            file = GameFile::create(folders, date, text, options.ghost);
        } else if (file) {
            if (!done) file->set_done(false);
            file->append(text);
        }
        if (file && done) file->set_done(true);
        game = std::move(file);
    }

    void write_copy(const std::string& text, bool first) {
        std::optional<OutputFile> file = std::exchange(copy, std::nullopt);
        if (first) file.emplace(options.copy, OutputFile::Mode::replace);
        if (file) file->write(text);
        copy = std::move(file);
    }
};

Journal::Journal(Context& context, const GameHeader& header, const Game& game, Options options)
    : context_(&context),
      recorder_(game),
      files_(std::make_shared<Files>(Files{context.folders(), header.date, std::move(options)})),
      text_(format_header(header)) {}

Journal::Journal(Context& context, GameFile file, std::string text, const Game& game)
    : context_(&context),
      recorder_(game),
      files_(std::make_shared<Files>(Files{.game = std::move(file)})),
      text_(std::move(text)),
      stored_(text_.size()) {}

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
    begun_ = true;
    recorder_.record_rewind(game);
    flush(false);
}

void Journal::save(const Game& game) {
    if (!begun_ || !game.running()) return;
    recorder_.record_check(game);
    flush(false);
}

void Journal::abandon(const Game& game) {
    if (!begun_ && stored_ == 0) return;
    recorder_.record_check(game);
    flush(true);
    begun_ = false;
}

void Journal::flush(bool done) {
    text_ += recorder_.take();
    const bool first = stored_ == 0;
    const std::string news = text_.substr(std::exchange(stored_, text_.size()));
    stored_at_ = context_->now;
    if (news.empty() && !done) return;

    Worker& writer = context_->game_writer;
    if (!files_->options.copy.empty()) {
        writer.post([files = files_, news, first] { files->write_copy(news, first); });
    }
    writer.post([files = files_, news, first, done] { files->write_game(news, first, done); });
}

}  // namespace serpiente
