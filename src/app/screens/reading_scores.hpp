#pragma once

#include "app/messages.hpp"
#include "app/screen.hpp"

namespace serpiente {

/// A screen that shows the scores. They are usually read before its first picture; when the index
/// must be rebuilt, it opens without them and they follow.
class ReadingScores : public Screen {
public:
    using Screen::Screen;

    void appear() override {
        context.scores.refresh();
        look(150ms);
    }

    bool advance() override { return next_look_ && context.now >= *next_look_ && look(0ms); }
    [[nodiscard]] std::optional<Time> deadline() const override { return next_look_; }

protected:
    /// Called with each new reading.
    virtual void take(const Scores& scores) = 0;

    /// What to say when there is nothing to list.
    [[nodiscard]] std::string why_empty() const {
        return next_look_ ? tr("Reading your games…") : tr("Finish a game, and it will be here.");
    }

private:
    bool look(std::chrono::milliseconds patience) {
        const auto scores = context.scores.get(patience);
        next_look_ = scores ? std::nullopt : std::optional(context.now + 100ms);
        if (!scores) return false;
        for (const std::string& problem : scores->problems) {
            context.notify(tr("A saved game does not verify, so it is not listed."), problem);
        }
        scores_ = scores;
        take(*scores_);
        return true;
    }

    std::shared_ptr<const Scores> scores_;  // Kept, so that screens may point into it.
    std::optional<Time> next_look_;
};

}  // namespace serpiente
