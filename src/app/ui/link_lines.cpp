#include "app/ui/link_lines.hpp"

#include "formats/text.hpp"

namespace serpiente {

std::vector<std::string> link_lines(std::string_view link,
                                    const std::function<bool(std::string_view)>& fits) {
    std::vector<std::string> lines;
    std::u32string rest = code_points(link);
    while (!rest.empty()) {
        std::size_t length = 1;
        while (length < rest.size() && fits(to_utf8(rest.substr(0, length + 1)))) ++length;

        // A slash near the start, as in "http://", would leave most of the line empty.
        const std::size_t slash = rest.rfind(U'/', length - 1);
        const bool has_late_slash = slash != std::u32string::npos && slash >= length / 2;
        if (length < rest.size() && has_late_slash) length = slash + 1;

        lines.push_back(to_utf8(rest.substr(0, length)));
        rest.erase(0, length);
    }
    return lines;
}

}  // namespace serpiente
