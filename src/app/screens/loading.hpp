#pragma once

#include <functional>
#include <memory>
#include <string>
#include <utility>

#include "app/screen.hpp"
#include "core/error.hpp"
#include "play/verified_game.hpp"

// A screen never reads a file itself. It asks a worker to, behind a loading screen that is seen
// only if the work is slow, and that the player can then leave.

namespace serpiente {

/// What to do if loading, or what follows it, throws Error. Without one, the player is told that
/// the file cannot be opened.
using OnError = std::function<void(const Error&)>;

/// An OnError that shows the player this notice, and the cause.
OnError notice_on_error(Context& context, std::string notice);

enum class Cancel : std::uint8_t { offered, refused };

/// Shows `text` until `is_ready` returns true, then closes and calls `then`.
void open_loading_screen(Context& context, std::string text, std::function<bool()> is_ready,
                         std::function<void()> then, OnError on_error,
                         Cancel cancel = Cancel::offered);

/// Has `worker` call `read`, and then calls `then` with a reference to what it returned. `read`
/// may outlive its screen, so it must capture by value.
void load(Context& context, Worker& worker, auto read, const auto& then, OnError on_error = {},
          Cancel cancel = Cancel::offered) {
    const auto task = start_task(worker, screen_max_wait, std::move(read));
    open_loading_screen(
        context, "", [task] { return task.poll().done; },
        [task, then] { then(*task.poll().result); }, std::move(on_error), cancel);
}

/// The same for work that changes a file. That cannot be called back, so the player cannot leave.
void change_file(Context& context, Worker& worker, auto work, const auto& then, OnError on_error) {
    load(context, worker, std::move(work), then, std::move(on_error), Cancel::refused);
}

/// The same as `load` for a recording, which is also played through.
void load_verified(Context& context, std::function<LoadedRecording()> read,
                   const std::function<void(std::shared_ptr<VerifiedGame>)>& then,
                   OnError on_error = {});

}  // namespace serpiente
