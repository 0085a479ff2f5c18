#include "ipc/site_files.hpp"

#include <gmock/gmock.h>

#include "support/errors.hpp"
#include "support/temp_folder.hpp"

namespace serpiente {
namespace {

using testing::HasSubstr;

TEST(SiteFiles, AreOnlyThePlainFilesOfASite) {
    const TempFolder folder;
    const SiteFiles site{{"index.html", "a\r\n"}, {"serpiente.wasm", {'\0', 'a'}}, {"a.txt", ""}};
    for (const auto& [name, bytes] : site) folder.write(name, bytes);
    for (const char* name : {".hidden.txt", "key.pem", "html", "inner.js/inner.js"})
        folder.write(name, "private");
    std::filesystem::create_symlink(folder / "key.pem", folder / "link.txt");
    EXPECT_EQ(read_site(folder.path()), site);
}

TEST(SiteFiles, AFolderThatWillNotDoIsRefused) {
    const TempFolder folder;
    const auto refusal = [&] { return error_from([&] { read_site(folder / "site"); }); };
    EXPECT_THAT(refusal(), HasSubstr("site: No such file"));
    folder.write("site/a.js", "");
    EXPECT_THAT(refusal(), HasSubstr("no index.html"));
    folder.write("site/index.html", "");
    EXPECT_THAT(refusal(), HasSubstr("no serpiente.wasm"));
    std::filesystem::resize_file(folder / "site/a.js", max_site_bytes + 1);
    EXPECT_THAT(refusal(), HasSubstr("larger than 64 MiB"));
}

}  // namespace
}  // namespace serpiente
