#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "formats/text.hpp"
#include "store/themes.hpp"

namespace serpiente {

Exit run_theme_export(const Arguments& arguments) {
    const std::string& folder = arguments.names.front();
    const std::vector<std::string> pictures = export_theme(folder, arguments.theme_to_export);
    print(
        fmt::format("Wrote theme.toml and {2} in {0}.\n"
                    "Try it with: serpiente --theme '{0}'\n"
                    "The menu lists the themes that are in {1}\n",
                    printable(folder), printable(Folders::of_user().themes().string()),
                    fmt::join(pictures, ", ")));
    return Exit::success;
}

}  // namespace serpiente
