#pragma once

#include "database/store/repositories/repository.h"

#include <map>

namespace orbat {

/// Small choices that belong with the library, such as print presets, as named values in groups.
class SettingRepository : public Repository {
public:
    using Repository::Repository;

    [[nodiscard]] Result<std::map<std::string, std::string>> group(const std::string& group) const;
    /// Empty if it was never set.
    [[nodiscard]] Result<std::string> get(const std::string& group, const std::string& name) const;
    Result<> set(const std::string& group, const std::string& name, const std::string& value) const;
    Result<> remove(const std::string& group, const std::string& name) const;
};

} // namespace orbat
