#pragma once

#include "core/text/problem.h"

#include <QByteArray>
#include <QStringList>

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <vector>

class QIODevice;

namespace orbat {

bool looksLikeZip(const QByteArray& bytes);

/// A zip archive in memory. The limits hold for what comes out of it, whatever sizes it declares.
class ZipReader {
public:
    /// `encoding` is that of names that are not Unicode, as in `decodeText`. Under a Windows code page an entry is also
    /// found by its name in the matching DOS one, which is what Explorer writes.
    static Result<ZipReader> open(const QByteArray& bytes, const std::string& fileName,
                                  const std::string& encoding = {});
    ZipReader(ZipReader&&) noexcept;
    ZipReader& operator=(ZipReader&&) noexcept;
    ~ZipReader();

    /// The files' paths, with forward slashes.
    [[nodiscard]] const QStringList& entries() const;
    /// Entries are found in any letter case.
    [[nodiscard]] bool contains(const QString& entry) const;
    Result<QByteArray> read(const QString& entry, std::int64_t mostBytes);
    /// Unpacks an entry as `consume` reads it.
    Result<> stream(const QString& entry, std::int64_t mostBytes, const std::function<Result<>(QIODevice&)>& consume);
    /// "set.zip/art/tank.png"
    [[nodiscard]] std::string nameOf(const QString& entry) const;

private:
    struct Archive;
    explicit ZipReader(std::unique_ptr<Archive> archive);
    std::unique_ptr<Archive> m_archive;
};

/// An archive of the files, by path. The same files always give the same bytes.
Result<QByteArray> zipFiles(const std::map<QString, QByteArray>& files);

} // namespace orbat
