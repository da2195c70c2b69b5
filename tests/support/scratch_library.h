#pragma once

#include "database/store/library.h"

#include <QFile>
#include <QTemporaryDir>

namespace orbat::test {

/// The value of a result that a test's setup depends on.
template <class T>
T must(Result<T> result) {
    if (!result)
        qFatal("%s", describe(result.error()).english().c_str());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

/// A temporary folder with a place for a library.
class ScratchFolder {
public:
    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }
    [[nodiscard]] QString libraryPath() const { return path("library.sqlite"); }

    /// Returns the file's path.
    QString write(const QString& name, const QByteArray& content) const {
        QFile file(path(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
            qFatal("Cannot write %s", qPrintable(file.fileName()));
        return file.fileName();
    }
    [[nodiscard]] QByteArray read(const QString& name) const {
        QFile file(path(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private:
    QTemporaryDir m_folder;
};

/// A new library, with the built-in content.
struct ScratchLibrary : ScratchFolder {
    Library library = must(Library::open(libraryPath()));

    [[nodiscard]] CataloguePtr catalogue() const { return must(library.cards().load()); }
    [[nodiscard]] StoredDeck deck(std::string_view name) const {
        for (StoredDeck& stored : must(library.decks().all())) {
            if (stored.deck.name == name)
                return std::move(stored);
        }
        qFatal("There is no such deck.");
    }
};

} // namespace orbat::test
