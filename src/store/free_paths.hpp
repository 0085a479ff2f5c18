#pragma once

#include <map>
#include <string>

#include "store/files.hpp"

namespace serpiente {

/// Finds paths at which there is nothing yet. It tries none twice, so it stays quick when thousands
/// of files want one name.
class FreePaths {
public:
    /// The path that is wanted, such as `yard.maze`, or else `yard-2.maze` and so on.
    Path next(const Path& wanted);

private:
    std::map<std::string, int> tries_;  // By the path in lower case, as some systems see it.
};

}  // namespace serpiente
