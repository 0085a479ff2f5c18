#pragma once

#include <memory>
#include <string>

#include "app/progress/progress.hpp"
#include "app/storage.hpp"

namespace serpiente {

/// Keeps the player's progress up to date in the background, and says what they have just
/// earned.
class ProgressWatcher {
public:
    ProgressWatcher(const Platform& platform, Storage& storage)
        : platform_(&platform), storage_(&storage) {}

    /// Asks for a new reading. It begins at the next `update`, so a screen's first picture does
    /// not wait for it.
    void refresh() { wanted_ = true; }

    void update();
    [[nodiscard]] bool waiting() const { return wanted_ || reading_ || measuring_; }

    /// Null until the games have been read once.
    [[nodiscard]] const PlayerProgress* latest() const { return latest_.get(); }

    /// A notice of the achievements and styles that have been earned since the last call; empty if
    /// there are none. What the first whole reading finds is not news.
    std::string take_news();

private:
    const Platform* platform_;
    Storage* storage_;
    bool wanted_ = false;
    bool reading_ = false;
    bool measuring_ = false;
    std::shared_ptr<const ScannedGames> games_;
    Task<PlayerProgress> measurement_;
    std::shared_ptr<const PlayerProgress> latest_;
    std::shared_ptr<const PlayerProgress> announced_;
};

}  // namespace serpiente
