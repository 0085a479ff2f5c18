// A bot for the tests under Wine, which has no Python. It goes up, with its first argument as a
// note. If that is `hang` or `die`, it does so when it is asked for the second time.

#include <array>
#include <cstdio>
#include <cstring>
#include <thread>

int main(int count, char** words) {
    const char* word = count > 1 ? words[1] : "";
    static std::array<char, 65536> line;
    for (int asked = 0; std::fgets(line.data(), line.size(), stdin) != nullptr;) {
        if (std::strstr(line.data(), "running") == nullptr) continue;
        if (++asked == 2 && std::strcmp(word, "die") == 0) return 3;
        if (asked == 2 && std::strcmp(word, "hang") == 0)
            std::this_thread::sleep_for(std::chrono::minutes(10));
        std::printf("U %s\n", word);
        std::fflush(stdout);
    }
    std::fputs("goodbye\n", stderr);
}
