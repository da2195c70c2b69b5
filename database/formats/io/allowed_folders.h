#pragma once

#include <QFileInfo>
#include <QHash>
#include <QStringList>

#include <vector>

namespace orbat {

/// What a path that is written in a file leads to.
struct FoundFile {
    QString path{};       // Of an ordinary file that may be read, with links resolved. Empty if there is none.
    bool outside = false; // It leads out of the allowed folders. Whether anything is there has not been looked at.
};

/// The folders from which a file, which may be a stranger's, can take its pictures.
class AllowedFolders {
public:
    /// Relative paths start from the first of `folders`.
    explicit AllowedFolders(const QStringList& folders);

    /// Takes a path as any system writes it: with either slash, as a `file:` URL, in any letter case or Unicode form.
    /// Both the path itself and the place that its links lead to must be below one of the folders.
    [[nodiscard]] FoundFile find(const QString& written) const;

private:
    struct Root {
        QString named; // Absolute, as the user knows it.
        QString real;  // With links resolved.
    };

    /// The paths of a folder's entries.
    struct Listing {
        QHash<QString, QString> byName;
        QHash<QString, QString> byLooseName;
    };

    [[nodiscard]] FoundFile findAbsolute(const QString& path) const;
    [[nodiscard]] FoundFile findBelow(const QString& root, const QString& relativePath) const;
    [[nodiscard]] bool holds(const QString& realPath) const;
    [[nodiscard]] QString entryOf(const QString& folder, const QString& name) const;

    QString m_start;
    std::vector<Root> m_roots;
    mutable QHash<QString, Listing> m_listings;
};

/// What a folder holds, sorted by name, but for Windows's shortcuts: Qt follows one as soon as it looks at it, even to
/// another computer.
QFileInfoList entriesOf(const QString& folder);

/// "tank.png" for "C:\art\tank.png", "../tank.png" or "file:///art/tank.png".
QString lastPartOfPath(const QString& written);

} // namespace orbat
