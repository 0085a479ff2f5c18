#pragma once

#include <map>
#include <string>
#include <vector>

#include "app/ui/page.hpp"

namespace serpiente {

/// An HTML element, as site/elements.js will make it. It has either text or children.
struct Element {
    std::string tag;
    std::string text;
    std::map<std::string, std::string> attributes;
    std::vector<Element> children;

    /// An empty value sets nothing.
    Element& set(const char* name, const std::string& value);
    Element& set_state(const char* name, bool on);

    /// Lays it over the place where the target is painted, and makes a click on it use the target.
    Element& stand_for(Target target);

    /// These return the new child, which is valid until the next is added.
    Element& add(Element child);
    Element& add(const char* child_tag, const std::string& child_text = "");

    /// Adds a child unless the text is empty.
    void add_text(const char* child_tag, const std::string& child_text);
};

/// Those of the phrases that are not empty, with commas between them.
std::string with_commas(const std::vector<std::string>& phrases);

}  // namespace serpiente
