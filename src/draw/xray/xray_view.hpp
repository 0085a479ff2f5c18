#pragma once

#include "app/ui/xray.hpp"
#include "draw/route_view.hpp"
#include "draw/xray/xray_places.hpp"

namespace serpiente {

/// Lays the X-ray over a board in any theme, and paints its cards. It serves one layout, in one
/// language.
class XrayView {
public:
    explicit XrayView(const XrayPlaces& places) : places_(places) {}

    void update(const Frame& frame, Damage& damage);
    void paint(Canvas canvas) const;

private:
    void refresh(Damage& damage);

    Frame frame_;
    XrayPlaces places_;
    GameWatcher watcher_;
    RouteView route_;  // The X-ray hides the theme's own.
    Xray xray_;
    XrayCard counters_;
};

}  // namespace serpiente
