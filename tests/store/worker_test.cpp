#include "store/worker.hpp"

#include <gtest/gtest.h>

#include "core/error.hpp"

namespace serpiente {
namespace {

TEST(Worker, RetriesTheLatestSaveOfEachThingInTheOrderPosted) {
    bool disk_is_full = true;
    std::string written;
    Worker worker;
    const auto save = [&](const char* key, const char* text) {
        worker.post_save(key, [&, text] {
            if (disk_is_full) throw Error("full");
            written += text;
        });
    };
    save("b", "1");
    save("c", "2");
    save("a", "3");
    save("b", "4");
    worker.finish();
    EXPECT_TRUE(worker.has_failed_saves());

    disk_is_full = false;
    worker.retry_saves();
    worker.finish();
    EXPECT_EQ(written, "234");
    EXPECT_FALSE(worker.has_failed_saves());
}

}  // namespace
}  // namespace serpiente
