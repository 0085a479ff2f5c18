#pragma once

#include <gtest/gtest.h>

#include <string>

namespace serpiente {

/// Names each test of a suite for its language, so that `--gtest_filter='*/fr'` runs those of one.
inline std::string test_name_for(const testing::TestParamInfo<std::string>& language) {
    return language.param;
}

}  // namespace serpiente
