#include "web/element.hpp"

#include <fmt/format.h>

#include <utility>

namespace serpiente {

Element& Element::set(const char* name, const std::string& value) {
    if (!value.empty()) attributes[name] = value;
    return *this;
}

Element& Element::set_state(const char* name, bool on) { return set(name, on ? "true" : "false"); }

Element& Element::stand_for(Target target) {
    return set("data-target", fmt::format("{} {} {}", static_cast<int>(target.part), target.item,
                                          static_cast<int>(target.action)));
}

Element& Element::add(Element child) { return children.emplace_back(std::move(child)); }

Element& Element::add(const char* child_tag, const std::string& child_text) {
    return add(Element{child_tag, child_text});
}

void Element::add_text(const char* child_tag, const std::string& child_text) {
    if (!child_text.empty()) add(child_tag, child_text);
}

std::string with_commas(const std::vector<std::string>& phrases) {
    std::string all;
    for (const std::string& phrase : phrases) {
        if (!all.empty() && !phrase.empty()) all += ", ";
        all += phrase;
    }
    return all;
}

}  // namespace serpiente
