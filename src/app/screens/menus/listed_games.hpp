#pragma once

#include <memory>
#include <span>
#include <string>

#include "app/context.hpp"
#include "app/text/translation.hpp"

namespace serpiente {

/// A screen's view of a GameList. The games are usually read before its first picture; if they are
/// slow to read, it opens without them and they follow.
class ListedGames {
public:
    ListedGames(Context& context, GameList& list) : context_(&context), list_(&list) {}

    void refresh() {
        list_->refresh();
        waiting_ = true;
    }

    /// Takes the latest reading, and tells the player of any file that is no use. Returns whether
    /// the games have changed.
    bool poll() {
        if (!waiting_) return false;
        const auto [scanned, done] = list_->poll();
        waiting_ = !done;
        if (!scanned || scanned == scanned_) return false;
        scanned_ = scanned;
        for (const std::string& problem : scanned_->problems) {
            context_->notices.show_once(
                list_->scope() == GameScan::Scope::all
                    ? tr("A saved game does not verify, so it is not listed.")
                    : tr("A saved game cannot be read. Its file has been left as it is."),
                problem);
        }
        return true;
    }

    [[nodiscard]] bool waiting() const { return waiting_; }

    /// They stay where they are until `poll` returns true.
    [[nodiscard]] std::span<const GameSummary> games() const { return scanned_->games; }

    /// What to say when there is nothing to list.
    [[nodiscard]] std::string why_empty() const {
        return waiting_ ? tr("Reading your games…")
                        : tr("Finish a game with points, and it will be here.");
    }

private:
    Context* context_;
    GameList* list_;
    std::shared_ptr<const ScannedGames> scanned_ = std::make_shared<ScannedGames>();
    bool waiting_ = false;
};

}  // namespace serpiente
