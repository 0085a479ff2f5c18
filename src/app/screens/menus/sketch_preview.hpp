#pragma once

#include <functional>
#include <memory>
#include <utility>

#include "app/context.hpp"
#include "app/editor/editor.hpp"
#include "app/text/translation.hpp"

namespace serpiente {

/// A grid to go beside a menu, read in the background. Unlike a Preview's, it need not be a maze.
class SketchPreview {
public:
    /// `read` is called on the maze worker.
    void show(Context& context, std::function<MazeText()> read) {
        reading_ = start_task(context.storage.maze_worker, 50ms,
                              [read = std::move(read)] { return Editor(read()).sketch(); });
    }

    /// Returns whether the grid is still awaited.
    bool update() {
        body_ = {};
        try {
            const auto [sketch, done] = reading_.poll();
            if (sketch) body_.sketch = *sketch;
            return !done;
        } catch (const Error&) {
            body_.problem = tr("That file cannot be opened.");
            return false;
        }
    }

    [[nodiscard]] const FormBody& body() const { return body_; }

private:
    Task<std::shared_ptr<const Sketch>> reading_;
    FormBody body_;
};

}  // namespace serpiente
