#include "database/formats/sets/set_pictures.h"

#include "core/support/try.h"
#include "core/text/folding.h"
#include "database/formats/io/allowed_folders.h"
#include "database/formats/io/file_names.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/picture_source.h"
#include "database/formats/io/pictures.h"
#include "database/formats/io/text_file.h"
#include "database/formats/io/zip_file.h"
#include "database/formats/known_formats.h"

#include <QDir>
#include <QFileInfo>

#include "database/formats/io/made_pictures.h"
#include "database/formats/sets/picture_matching.h"
#include "database/formats/sets/sheets/headings.h"
#include <QDir>
#include <QMultiHash>
#include <deque>
#include <optional>
#include <utility>

namespace orbat {
namespace {

bool isPlainFolder(const QFileInfo& entry) {
    return !entry.isSymLink() && !entry.isJunction() && entry.isDir() && !entry.isHidden();
}

/// The pictures in a folder and, with `deep`, in those below it. A huge folder is not walked to its end.
QStringList picturesIn(const QString& folder, bool deep) {
    constexpr int mostEntries = 20'000;
    const QStringList extensions = extensionsOf({Content::Picture}, Access::Read);
    QStringList pictures;
    QFileInfoList entries = entriesOf(folder);
    for (qsizetype seen = 0; seen < std::min<qsizetype>(entries.size(), mostEntries); ++seen) {
        const QFileInfo entry = entries[seen];
        if (deep && isPlainFolder(entry))
            entries += entriesOf(entry.filePath());
        else if (extensions.contains(extensionOf(entry.fileName())) && entry.isFile() && !entry.isHidden())
            pictures << entry.absoluteFilePath();
    }
    pictures.sort();
    return pictures;
}

bool isCalledArt(const QString& folder) {
    return headingHas(QFileInfo(folder).fileName().toStdString(),
                      " art arts artwork artworks illustrations image images img pics pictures bilder ");
}

/// The pictures of a file's own folder and of each folder in it, by folder. Those of a zip are named by their entries.
std::map<QString, QStringList> picturesBeside(const PictureHome& home) {
    constexpr qsizetype mostFolders = 100;
    std::map<QString, QStringList> pictures;
    if (home.zip) {
        const QStringList extensions = extensionsOf({Content::Picture}, Access::Read);
        for (const QString& entry : home.zip->entries()) {
            if (extensions.contains(extensionOf(entry)) && !entry.startsWith(u"__MACOSX/"))
                pictures[QStringLiteral("art")] << QDir(u'/' + home.folder).relativeFilePath(u'/' + entry);
        }
        return pictures;
    }
    pictures[home.folder] = picturesIn(home.folder, false);
    if (QFileInfo(home.folder) == QFileInfo(QDir::homePath())) // Its "Pictures" are the user's photographs.
        return pictures;
    QFileInfoList folders = entriesOf(home.folder);
    folders.removeIf(std::not_fn(isPlainFolder));
    for (const QFileInfo& folder : folders.mid(0, mostFolders))
        pictures[folder.filePath()] = picturesIn(folder.filePath(), isCalledArt(folder.filePath()));
    return pictures;
}

/// Finds every picture before it reads any, so that too many are refused at once.
class PictureGatherer {
public:
    PictureGatherer(SetContents& contents, const PictureHome& home, const CardPlace& placeOf, const SetReading& reading)
        : m_contents(contents), m_home(home), m_placeOf(placeOf), m_reading(reading),
          m_allowed(QStringList{home.zip ? QString() : home.folder} + reading.pictureFolders) {}

    Result<> gather(PictureSearch search) {
        matchByName(search);
        for (std::size_t index = 0; index < m_contents.cards.size(); ++index) {
            if (m_reading.progress.cancelled())
                return cancelledFailure();
            locate(m_contents.cards[index].art, index, Field::Art);
            locate(m_contents.cards[index].face, index, Field::Face);
        }
        ORBAT_CHECK(checkTotalSize());
        return readAll();
    }

private:
    struct Source {
        QString path{};
        bool zipped = false;
        std::string written{};
        Location where{}; // Its first use.
        std::vector<std::string*> uses{};
    };

    void warn(Problem warning) {
        if (std::ssize(m_contents.warnings) < limits::problemsReported)
            m_contents.warnings.push_back(std::move(warning));
    }

    void note(Location where, Message what) {
        if (std::ssize(m_contents.findings) < limits::problemsReported)
            m_contents.findings.push_back({{}, {std::move(where), std::move(what)}, false});
    }

    /// A folder that the user has not named counts if it is called like "art", or if it is plainly about these cards.
    void addPicturesBeside() {
        const std::map<QString, QStringList> folders = picturesBeside(m_home);
        QStringList others;
        for (const auto& [folder, files] : folders)
            (isCalledArt(folder) ? m_candidates : others) << files;
        std::map<QString, QStringList> matched;
        for (const auto& [card, match] : matchPictures(m_contents.cards, others)) {
            for (const QString& file : match.loose ? QStringList() : match.files) {
                if (!file.contains(u'/') || !isMadeByOrbat(file))
                    matched[QFileInfo(file).path()] << file;
            }
        }
        for (const auto& [folder, files] : folders) {
            const qsizetype count = matched[folder].size();
            if (count >= std::min<qsizetype>(2, std::ssize(m_contents.cards)) &&
                2 * count >= std::min<qsizetype>(files.size(), std::ssize(m_contents.cards)))
                m_candidates << files;
        }
    }

    /// Gives a card that names no picture the one that has its name, id or number.
    void matchByName(PictureSearch search) {
        for (const QString& folder : m_reading.pictureFolders)
            m_candidates << picturesIn(folder, true);
        const QStringList named = m_candidates;
        if (search == PictureSearch::AlsoBesideFile)
            addPicturesBeside();
        m_candidates.removeDuplicates();

        std::map<std::size_t, PictureMatch> matches = matchPictures(m_contents.cards, named);
        if (m_candidates.size() > named.size())
            matches.merge(matchPictures(m_contents.cards, m_candidates));
        int matched = 0;
        for (auto& [index, match] : matches) {
            Card& card = m_contents.cards[index];
            match.files.removeIf([](const QString& file) {
                return QFileInfo(file).isAbsolute() && isMadeByOrbat(file);
            }); // A face, not art.
            if (!card.art.empty() || !card.face.empty() || match.files.isEmpty())
                continue;
            if (match.files.size() > 1) {
                warn({m_placeOf(index, Field::Art),
                      msg("Files", "Several pictures are named like “%1”, so it gets none of them.").arg(card.name),
                      msg("Files", "Name the right one as its art.")});
                continue;
            }
            card.art = match.files.front().toStdString();
            ++matched;
            if (match.loose)
                note(m_placeOf(index, Field::Art), msg("Files", "The picture “%1” is taken for “%2”.")
                                                       .arg(QFileInfo(match.files.front()).fileName().toStdString())
                                                       .arg(card.name));
        }
        if (matched > 0)
            note({}, msgPlural("Files", "Matched %n picture(s) to cards by name.").count(matched));
    }

    /// A cell may give only the name of a picture that is in the folder of art, even without its extension.
    [[nodiscard]] QString candidateCalled(const QString& written) {
        if (m_candidatesByName.isEmpty()) {
            for (const QString& file : std::as_const(m_candidates)) {
                for (const QString& name : {QFileInfo(file).fileName(), QFileInfo(file).completeBaseName()})
                    m_candidatesByName.insert(name.toCaseFolded(), file);
            }
        }
        const QStringList files = m_candidatesByName.values(written.toCaseFolded());
        return files.size() == 1 ? files.front() : QString();
    }

    [[nodiscard]] FoundFile findOnDisk(const QString& written) const {
        const FoundFile found = m_allowed.find(written);
        if (!found.path.isEmpty())
            return found;
        for (const QString& folder : m_reading.pictureFolders) {
            for (const QString& path : {written, lastPartOfPath(written)}) {
                if (FoundFile named = m_allowed.find(QDir(folder).absolutePath() + u'/' + path); !named.path.isEmpty())
                    return named;
            }
        }
        return found;
    }

    /// Null, after a warning, if there is nothing to read.
    Source* sourceOf(const std::string& written, Location where) {
        const QString path = QString::fromStdString(written);
        const std::optional<QString> entry = m_home.zip ? containedPath(m_home.folder + u'/' + path) : std::nullopt;
        const bool zipped = entry && m_home.zip->contains(*entry);
        const FoundFile found = zipped ? FoundFile{*entry} : findOnDisk(path);
        if (!found.path.isEmpty()) {
            const auto [known, isNew] = m_indexByPath.try_emplace(found.path, m_sources.size());
            if (isNew)
                m_sources.push_back({found.path, zipped, written, std::move(where)});
            return &m_sources[known->second];
        }
        if (const QString candidate = candidateCalled(path); !candidate.isEmpty() && candidate != path)
            return sourceOf(candidate.toStdString(), std::move(where));
        m_contents.picturesOutside = m_contents.picturesOutside || found.outside;
        warn(found.outside ? pictureIsOutside(std::move(where), written)
                           : Problem{std::move(where), msg("Files", "The picture “%1” is missing.").arg(written)});
        return nullptr;
    }

    void locate(std::string& picture, std::size_t card, Field field) {
        if (picture.empty())
            return;
        const auto [known, isNew] = m_byWritten.try_emplace(std::exchange(picture, {}));
        if (isNew)
            known->second = sourceOf(known->first, m_placeOf(card, field));
        if (known->second)
            known->second->uses.push_back(&picture);
    }

    /// A zip's own total was checked when it was opened.
    [[nodiscard]] Result<> checkTotalSize() const {
        std::int64_t total = 0;
        std::int64_t most = 0;
        const Source* largest = nullptr;
        for (const Source& source : m_sources) {
            const std::int64_t size = source.zipped ? 0 : QFileInfo(source.path).size();
            total += size;
            if (size > most) {
                most = size;
                largest = &source;
            }
        }
        if (!largest || total <= limits::unzippedBytes)
            return {};
        const auto megabytes = [](std::int64_t bytes) { return (bytes + limits::mebibyte - 1) / limits::mebibyte; };
        return fail({largest->where.file},
                    msgPlural("Files", "It names %n picture(s) of %1 MB in all, and the limit for one import is %2 MB. "
                                       "The largest is “%3”, with %4 MB.")
                        .count(std::ssize(m_sources))
                        .arg(megabytes(total))
                        .arg(megabytes(limits::unzippedBytes))
                        .arg(largest->written)
                        .arg(megabytes(most)),
                    msg("Files", "Make the pictures smaller, or import the cards in several parts."));
    }

    Result<> read(const Source& source) {
        ORBAT_TRY(QByteArray bytes, source.zipped ? m_home.zip->read(source.path, limits::pictureBytes)
                                                  : readFile(source.path, limits::pictureBytes));
        ORBAT_CHECK(measurePicture(bytes, source.written));
        if (const Result<> whole = checkPictureIsWhole(bytes, source.written); !whole)
            warn({source.where, describe(whole.error())});
        const std::string key = pictureKey(bytes);
        for (std::string* use : source.uses)
            *use = key;
        m_contents.pictures.emplace(key, std::move(bytes));
        return {};
    }

    Result<> readAll() {
        Problems problems;
        m_reading.progress.start(std::ssize(m_sources));
        for (const Source& source : m_sources) {
            if (m_reading.progress.cancelled())
                return cancelledFailure();
            if (const Result<> done = read(source); !done)
                (m_reading.leniency == Leniency::None && !m_candidates.contains(QString::fromStdString(source.written))
                     ? problems
                     : m_contents.warnings)
                    .push_back({source.where, describe(done.error())});
            if (std::ssize(problems) >= limits::problemsReported)
                break;
            m_reading.progress.advance();
        }
        return problems.empty() ? Result<>() : fail(std::move(problems));
    }

    SetContents& m_contents;
    const PictureHome& m_home;
    const CardPlace& m_placeOf;
    const SetReading& m_reading;
    AllowedFolders m_allowed;
    QStringList m_candidates; // The pictures that may be matched to cards.
    QMultiHash<QString, QString> m_candidatesByName;
    std::deque<Source> m_sources;
    std::map<QString, std::size_t> m_indexByPath;
    std::map<std::string, Source*> m_byWritten;
};

} // namespace

Result<> loadPictures(SetContents& contents, const PictureHome& home, const CardPlace& placeOf,
                      const SetReading& reading, PictureSearch search) {
    return PictureGatherer(contents, home, placeOf, reading).gather(search);
}

Problem pictureIsOutside(Location where, const std::string& written) {
    return {std::move(where),
            msg("Files", "The picture “%1” is outside the file’s folder, so it is left out.").arg(written),
            msg("Files", "If you want it, allow its folder: with --pictures FOLDER, or in the preview.")};
}

} // namespace orbat
