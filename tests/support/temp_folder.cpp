#include "support/temp_folder.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdint>
#include <cstdlib>
#include <system_error>

namespace serpiente {

TempFolder::TempFolder() {
    std::string name = std::filesystem::temp_directory_path() / "serpiente-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        throw std::system_error(errno, std::generic_category(), name);
    }
    path_ = name;
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

void TempFolder::write(const Path& name, std::string_view bytes) const {
    const Path file = path_ / name;
    make_folder(file.parent_path());
    OutputFile(file, OutputFile::Mode::replace).write(bytes);
}

std::string TempFolder::read(const Path& name) const { return read_file(path_ / name, SIZE_MAX); }

}  // namespace serpiente
