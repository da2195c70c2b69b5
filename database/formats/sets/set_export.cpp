#include "database/formats/sets/set_export.h"

#include "core/cards/editing/card_edits.h"
#include "core/support/try.h"
#include "database/formats/io/atomic_file.h"
#include "database/formats/io/file_names.h"
#include "database/formats/io/made_pictures.h"
#include "database/formats/io/pictures.h"
#include "database/formats/io/refusals.h"
#include "database/formats/io/text_file.h"
#include "database/formats/known_formats.h"
#include "database/formats/sets/cockatrice_names.h"
#include "database/formats/sets/set_formats.h"
#include "database/formats/sets/set_identity.h"
#include "database/formats/sets/set_writers.h"
#include "database/formats/tabletop/sheet_url.h"

#include <QDir>
#include <QFileInfo>

#include "database/formats/sets/zip_extras.h"
#include <algorithm>
#include <deque>

namespace orbat {
namespace {

/// Indentation and escapes make it longer in the file.
constexpr std::int64_t mostThemeBytesInYaml = limits::yamlValueBytes * 3 / 4;

/// With the declarations that its cards borrow from other sets, so that the file stands alone.
CardSet selfContained(CardSet set, std::span<const Card* const> cards, const Catalogue& catalogue) {
    for (const Card* card : cards)
        adoptLabels(set, *card, catalogue.sets());
    return set;
}

Problems withYamlAsRemedy(Problems problems) {
    for (Problem& problem : problems)
        problem.remedy = msg("Files", "Export the set as .yaml or .zip instead.");
    return problems;
}

class SetWriter {
public:
    SetWriter(const QString& path, const SetFormat& format, const Catalogue& catalogue, const SetExport& request,
              Progress& progress)
        : m_path(path), m_format(format), m_catalogue(catalogue), m_request(request), m_progress(progress),
          m_cards(catalogue.cardsOf(storedSetId(catalogue, request.setId))) {
        if (request.transcriptionsOnly)
            std::erase_if(m_cards, [](const Card* card) { return card->kind == Kind::Draft; });
        if (request.customFields)
            holdBackCustomFields(*request.customFields);
    }

    Result<SetExported> write(const CardSet& set) {
        CardSet whole = selfContained(set, m_cards, m_catalogue);
        leaveOutLongTheme(whole);
        ORBAT_CHECK(addZipExtras(whole));
        ORBAT_CHECK(checkReadsBack(whole));
        // Pictures go first, so that the file never names one that is not there.
        m_progress.start(std::ssize(m_cards));
        if (m_format.pictures != SetPictures::InPage)
            ORBAT_CHECK(m_format.pictures == SetPictures::PaintedFaces ? paintFaces() : placePictures());
        ORBAT_TRY(const QByteArray bytes, document(whole));
        if (m_progress.cancelled())
            return cancelledFailure();
        if (!m_request.dryRun)
            ORBAT_CHECK(writeFile(m_path, bytes));
        return SetExported{static_cast<int>(m_cards.size()), m_pictures, std::move(m_warnings)};
    }

private:
    void holdBackCustomFields(const std::set<std::string>& shared) {
        for (const Card*& card : m_cards) {
            Card& copy = m_copies.emplace_back(*card);
            std::erase_if(copy.custom, [&](const CustomField& field) { return !shared.contains(field.name); });
            card = &copy;
        }
    }

    /// A theme with pictures is far longer than a spreadsheet's cell.
    void leaveOutLongTheme(CardSet& set) {
        if (m_format.longestCell == 0 || std::ssize(set.theme) < m_format.longestCell)
            return;
        set.theme.clear();
        m_warnings.push_back({{displayName(m_path)},
                              msg("Files", "The set’s theme is too large for a spreadsheet, so it is left out."),
                              msg("Files", "The theme travels with the set in a .zip.")});
    }

    Result<> addZipExtras(CardSet& set) {
        if (m_format.pictures != SetPictures::Inside)
            return {};
        if (std::ssize(set.theme) > mostThemeBytesInYaml)
            m_zipped[themeEntry] = QByteArray::fromStdString(std::exchange(set.theme, themeEntry.data()));
        if (m_request.release) {
            ORBAT_TRY(m_zipped[releaseEntry], releaseDocument(set.id, *m_request.release, m_request.decks));
        }
        return {};
    }

    /// Nothing is written that an import would refuse.
    [[nodiscard]] Result<> checkReadsBack(const CardSet& set) const {
        if (!m_format.allows(Access::Read))
            return {};
        const std::string fileName = displayName(m_path);
        if (std::ssize(m_cards) > limits::cardsInFile)
            return tooManyCards({fileName}, limits::cardsInFile);
        if (std::ssize(set.theme) > mostThemeBytesInYaml)
            return fail({fileName},
                        msg("Files", "The set’s theme is larger than the limit of %1 MB.")
                            .arg(mostThemeBytesInYaml / limits::mebibyte),
                        msg("Files", "The theme travels with the set in a .zip."));
        if (m_format.longestCell == 0)
            return {};
        return checkTableFits(cardTable(set, m_cards), fileName).map_error(withYamlAsRemedy);
    }

    [[nodiscard]] Result<QByteArray> document(const CardSet& set) const {
        if (m_format.pictures == SetPictures::InPage)
            return m_request.paintGallery(set, m_cards);
        Result<QByteArray> bytes = m_format.write({set, m_cards, m_catalogue, displayName(m_path), m_zipped});
        if (bytes && m_format.allows(Access::Read) && bytes->size() > m_format.mostBytes)
            return tooLarge({displayName(m_path)}, m_format.mostBytes);
        return m_format.longestCell == 0 ? bytes : bytes.map_error(withYamlAsRemedy);
    }

    [[nodiscard]] QString beside(const QString& relativePath) const {
        return QFileInfo(m_path).dir().filePath(relativePath);
    }

    Result<> addPicture(const QString& relativePath, const QByteArray& bytes) {
        ++m_pictures;
        if (m_format.pictures == SetPictures::Inside)
            m_zipped[relativePath] = bytes;
        if (m_format.pictures == SetPictures::Inside || m_request.dryRun)
            return {};
        ORBAT_CHECK(makeFolder(QFileInfo(beside(relativePath)).path()));
        return writeFile(beside(relativePath), bytes);
    }

    /// Empty, after a warning, if the library's copy is not what was stored.
    QByteArray soundPicture(const std::string& key, const Card& card) {
        QByteArray bytes = m_request.pictures(key);
        if (pictureKey(bytes) != key) {
            m_warnings.push_back(
                {{displayName(m_path)},
                 msg("Files", "The picture of “%1” is damaged in the library, so it is left out.").arg(card.name),
                 msg("Files", "Import the picture again, or restore a backup.")});
            return {};
        }
        if (const Result<> whole = checkPictureIsWhole(bytes, card.name); !whole)
            m_warnings.push_back({{displayName(m_path)}, describe(whole.error())});
        return bytes;
    }

    Result<> paintFaces() {
        if (!m_request.paintFace || m_request.transcriptionsOnly)
            return {};
        const CockatriceNames names(m_catalogue);
        for (std::size_t i = 0; i < m_cards.size(); ++i, m_progress.advance()) {
            if (m_progress.cancelled())
                return cancelledFailure();
            const Card& card = *m_cards[i];
            const QString path = cockatricePicturePath(names.of(card));
            if (!mayWritePicture(beside(path))) {
                m_warnings.push_back({{displayName(beside(path))},
                                      msg("Files", "Orbat did not make this picture, so it stays as it is."),
                                      msg("Files", "Delete it to get the card’s face there.")});
                continue;
            }
            for (const std::string& key : {card.art, card.face}) {
                if (!key.empty() && m_paths.try_emplace(key).second)
                    soundPicture(key, card); // Called only to warn of a damaged picture.
            }
            ORBAT_CHECK(addPicture(path, m_request.dryRun ? QByteArray() : m_request.paintFace(card)));
        }
        return {};
    }

    /// Swaps cards for copies that name their pictures' files, and no folder of this computer.
    Result<> placePictures() {
        for (const Card*& card : m_cards) {
            if (m_progress.cancelled())
                return cancelledFailure();
            m_progress.advance();
            if (card->art.empty() && card->face.empty() && card->tabletop.empty())
                continue;
            Card& copy = m_copies.emplace_back(*card);
            ORBAT_TRY(copy.art, pathOfPicture(card->art, *card));
            ORBAT_TRY(copy.face, pathOfPicture(card->face, *card));
            if (copy.face.empty() && !card->face.empty())
                copy.faceBleed.reset();
            copy.tabletop = withoutLocalPaths(card->tabletop);
            card = &copy;
        }
        return {};
    }

    Result<std::string> pathOfPicture(const std::string& key, const Card& card) {
        const auto [known, isNew] = m_paths.try_emplace(key);
        const QByteArray bytes =
            isNew && !key.empty() && !m_request.transcriptionsOnly ? soundPicture(key, card) : QByteArray();
        if (!bytes.isEmpty()) {
            const QString path =
                freePath("art/" + safeFileName(card.id) + u'-' + QString::fromStdString(key).left(8), bytes);
            ORBAT_CHECK(addPicture(path, bytes));
            known->second = path.toStdString();
        }
        return known->second;
    }

    /// The user may have retouched the picture of an earlier export. Then the new one gets a number.
    [[nodiscard]] QString freePath(const QString& stem, const QByteArray& bytes) const {
        const auto holdsAnother = [&](const QFileInfo& file) {
            return (file.exists() || file.isSymLink()) &&
                   readFile(file.filePath(), bytes.size()).value_or(QByteArray()) != bytes;
        };
        QString path = stem + u'.' + pictureExtension(bytes);
        for (int number = 2; m_format.pictures == SetPictures::Beside && holdsAnother(QFileInfo(beside(path)));
             ++number)
            path = stem + u'-' + QString::number(number) + u'.' + pictureExtension(bytes);
        return path;
    }

    const QString m_path;
    const SetFormat& m_format;
    const Catalogue& m_catalogue;
    const SetExport& m_request;
    Progress& m_progress;
    std::vector<const Card*> m_cards;
    std::deque<Card> m_copies;
    std::map<std::string, std::string> m_paths;
    std::map<QString, QByteArray> m_zipped;
    int m_pictures = 0;
    Problems m_warnings;
};

} // namespace

Result<SetExported> writeSetFile(const QString& path, const Catalogue& catalogue, const SetExport& request,
                                 Progress& progress) {
    const CardSet* set = catalogue.findSet(storedSetId(catalogue, request.setId));
    if (!set)
        return fail(msg("Files", "There is no set “%1”.").arg(request.setId), suggestSet(catalogue, request.setId));
    const SetFormat* format = formatFor(setFormats(), path, Access::Write);
    if (!format)
        return unknownExtension({displayName(path)}, extensionList({Content::Cards}, Access::Write));
    ORBAT_CHECK(checkDestination(path));
    if (request.release && format->pictures != SetPictures::Inside)
        return unknownExtension({displayName(path)}, ".zip");
    return SetWriter(path, *format, catalogue, request, progress).write(*set);
}

} // namespace orbat
