#pragma once

#include "app/scene.hpp"
#include "app/timeline.hpp"

namespace serpiente {

/// The short scene of play that menus show. It runs for two seconds and then rests, so that a
/// menu left alone costs nothing.
class Showcase {
public:
    Showcase();

    void start(Time now);
    void advance(Time now);
    [[nodiscard]] std::optional<Time> deadline() const;
    [[nodiscard]] Scene scene(Time now) const;

private:
    Timeline timeline_;
    Game game_;
    std::optional<Time> due_;
};

}  // namespace serpiente
