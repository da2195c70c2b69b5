#pragma once

#include <QString>

namespace orbat::test {

/// Holds a file as Excel does: it may write and delete it, and others may only read. Only Windows enforces that.
class HeldFile {
public:
#ifdef Q_OS_WIN
    explicit HeldFile(const QString& path);
    ~HeldFile();
    HeldFile(const HeldFile&) = delete;
    HeldFile& operator=(const HeldFile&) = delete;

private:
    void* m_handle;
#else
    explicit HeldFile(const QString& /*path*/) {}
#endif
};

} // namespace orbat::test
