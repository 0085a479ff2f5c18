#include "app/page.hpp"

#include <utility>

namespace serpiente {

std::vector<std::vector<int>> Page::rows() const {
    std::vector<std::vector<int>> result;
    bool open = false;
    for (int i = 0; const Item& item : items) {
        if (!open || item.wide) result.emplace_back();
        result.back().push_back(i++);
        open = !item.wide && std::ssize(result.back()) < columns;
    }
    return result;
}

Item button(std::string label, Handler<> activate) {
    return {.label = std::move(label), .activate = std::move(activate)};
}

Item button(std::string label, std::string note, Handler<> activate) {
    return {.label = std::move(label), .note = std::move(note), .activate = std::move(activate)};
}

Item choice(std::string label, std::string value, std::string note, Handler<int> adjust) {
    return {.kind = Item::Kind::choice,
            .label = std::move(label),
            .value = std::move(value),
            .note = std::move(note),
            .adjust = std::move(adjust)};
}

Item toggle(std::string label, bool on, std::string note, const Handler<bool>& set) {
    return {.kind = Item::Kind::toggle,
            .label = std::move(label),
            .on = on,
            .note = std::move(note),
            .adjust = [set, on](int) { set(!on); }};
}

}  // namespace serpiente
