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

#include <deque>
#include <optional>
#include <utility>

namespace orbat {
namespace {

/// The pictures directly in these folders, by the slug of their names: "ski-patrol" for "Ski_Patrol.PNG".
std::multimap<std::string, QString> picturesByName(const QStringList& folders) {
    std::multimap<std::string, QString> pictures;
    for (const QString& folder : folders) {
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files)) {
            if (isNameOf(file.fileName(), Content::Picture, Access::Read))
                pictures.emplace(slug(file.completeBaseName().toStdString()), file.absoluteFilePath());
        }
    }
    return pictures;
}

/// Finds every picture before it reads any, so that too many are refused at once.
class PictureGatherer {
public:
    PictureGatherer(SetContents& contents, const PictureHome& home, const CardPlace& placeOf, const SetReading& reading)
        : m_contents(contents), m_home(home), m_placeOf(placeOf), m_reading(reading),
          m_allowed(QStringList{home.zip ? QString() : home.folder} + reading.pictureFolders) {}

    Result<> gather() {
        matchByName();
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

    /// Gives a card that names no picture the one that has its id or name in a folder that the user has named.
    void matchByName() {
        const std::multimap<std::string, QString> pictures = picturesByName(m_reading.pictureFolders);
        int matched = 0;
        for (std::size_t index = 0; index < m_contents.cards.size() && !pictures.empty(); ++index) {
            Card& card = m_contents.cards[index];
            const std::string name = pictures.contains(slug(card.id)) ? slug(card.id) : slug(card.name);
            if (!card.art.empty() || !card.face.empty() || !pictures.contains(name))
                continue;
            if (pictures.count(name) > 1) {
                warn({m_placeOf(index, Field::Art),
                      msg("Files", "Several pictures are named like “%1”, so it gets none of them.").arg(card.name),
                      msg("Files", "Name the right one as its art.")});
                continue;
            }
            card.art = pictures.find(name)->second.toStdString();
            ++matched;
        }
        if (matched > 0)
            warn({{}, msgPlural("Files", "Matched %n picture(s) to cards by name.").count(matched)});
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
                problems.push_back({source.where, describe(done.error())});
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
    std::deque<Source> m_sources;
    std::map<QString, std::size_t> m_indexByPath;
    std::map<std::string, Source*> m_byWritten;
};

} // namespace

Result<> loadPictures(SetContents& contents, const PictureHome& home, const CardPlace& placeOf,
                      const SetReading& reading) {
    return PictureGatherer(contents, home, placeOf, reading).gather();
}

Problem pictureIsOutside(Location where, const std::string& written) {
    return {std::move(where),
            msg("Files", "The picture “%1” is outside the file’s folder, so it is left out.").arg(written),
            msg("Files", "If you want it, allow its folder: with --pictures FOLDER, or in the preview.")};
}

} // namespace orbat
