#pragma once

#include <map>
#include <string>

#include "draw/pages/page_layout.hpp"

namespace serpiente {

/// Gathers the texts that do not fit their pages, each once, so that a translator can shorten them.
class TextFit {
public:
    /// Checks a page's layout for a window. `place` names the page and the window's size.
    void check_window(const std::string& place, const PageLayout& layout, const Scene& scene);

    /// Checks a page in a terminal of 80 by 24.
    void check_terminal(const std::string& name, const Page& page, const Scene& scene);

    /// A line for each text, with what is wrong and where that was first seen; empty if all fit.
    [[nodiscard]] std::string report() const;

private:
    void note(std::string_view text, std::string_view fault, const std::string& place);

    std::map<std::string, std::string> faults_;
};

}  // namespace serpiente
