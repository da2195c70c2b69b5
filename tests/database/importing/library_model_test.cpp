#include "core/support/random.h"
#include "database/importing/import_plan.h"
#include "database/store/upkeep/backups.h"
#include "database/store/upkeep/inspection.h"
#include "database/store/upkeep/restore.h"
#include "tests/support/other_program.h"
#include "tests/support/test.h"

#include <QDir>

using namespace orbat;
using test::must;

namespace {

/// The model of a library: a value for each field of each card and deck, under "card/ID/FIELD" or "deck/NAME/FIELD".
/// No value is ever written twice, so a lost or a stale one always shows.
using Values = std::map<std::string, std::string>;

constexpr const char* modelSet = "model";
constexpr std::array cardParts{std::pair{"text", &Card::text}, std::pair{"flavor", &Card::flavor},
                               std::pair{"art", &Card::art}};

std::string keyOf(const std::string& card, const std::string& field) {
    return "card/" + card + '/' + field;
}

void putCard(Values& values, const Card& card) {
    for (const auto& [field, member] : cardParts)
        values[keyOf(card.id, field)] = card.*member;
}

void eraseCard(Values& values, const std::string& id) {
    for (const auto& part : cardParts)
        values.erase(keyOf(id, part.first));
}

void putDeck(Values& values, const Deck& deck) {
    values["deck/" + deck.name + "/notes"] = deck.notes;
    values["deck/" + deck.name + "/format"] = deck.format;
}

/// One running Orbat, with what it last read.
struct Program {
    Library library;
    CataloguePtr cards{};
    std::vector<StoredDeck> decks{};

    Values read() {
        cards = must(library.cards().load(cards.get()));
        decks = must(library.decks().all());
        std::erase_if(decks, [](const StoredDeck& stored) { return stored.builtIn; });
        Values values;
        for (const Card* card : cards->cardsOf(modelSet)) {
            putCard(values, *card);
            if (!card->art.empty() && pictureKey(must(library.pictures().get(card->art))) != card->art)
                values[keyOf(card->id, "art")] = "lost";
        }
        for (const StoredDeck& stored : decks)
            putDeck(values, stored.deck);
        return values;
    }
};

Values valuesIn(const QString& path) {
    return Program{must(Library::connect(path))}.read();
}

std::string differences(const Values& expected, const Values& found) {
    std::string text;
    for (const auto& [side, values, others] : {std::tuple{"expected", &expected, &found}, {"found", &found, &expected}})
        for (const auto& [key, value] : *values)
            if (!others->contains(key) || others->at(key) != value)
                text += std::string(side) + ' ' + key + '=' + value + "; ";
    return text;
}

Result<ImportPlan> planFor(const Library& library, const QString& file) {
    Progress progress;
    return planImport(library, *must(library.cards().load()), {.path = file, .setId = modelSet, .overwrite = true},
                      progress);
}

/// Two programs that act on what they read a while ago, and others that copy, replace and remove their file.
class Story : test::ScratchFolder {
public:
    explicit Story(std::uint64_t seed) : m_random(seed) {
        must(m_programs[0].library.cards().write({.sets = {{.id = modelSet, .name = "Model"}}}));
        for (Program& program : m_programs)
            program.read();
    }

    /// Says what was lost, if anything.
    std::string step() {
        static constexpr std::array<std::tuple<const char*, int, void (Story::*)()>, 14> acts{{
            {"read", 14, &Story::readAgain},
            {"edit", 20, &Story::editCard},
            {"add", 6, &Story::addCard},
            {"delete", 4, &Story::deleteCard},
            {"undo", 10, &Story::undo},
            {"deck", 12, &Story::editDeck},
            {"preview", 6, &Story::previewImport},
            {"import", 6, &Story::finishImport},
            {"backup", 4, &Story::makeBackup},
            {"restore", 3, &Story::restore},
            {"copy", 4, &Story::makeCopy},
            {"replace", 4, &Story::replaceByCopy},
            {"remove", 2, &Story::removeFile},
            {"kill", 5, &Story::killAProgram},
        }};
        int roll = static_cast<int>(m_random.below(100));
        const auto& [name, share, act] =
            *std::ranges::find_if(acts, [&roll](const auto& row) { return (roll -= std::get<1>(row)) < 0; });
        m_program = &m_programs.at(m_random.below(2));
        ++done[name];
        (this->*act)();
        expect(m_model, valuesIn(libraryPath()));
        return m_lost.empty() ? m_lost : name + (": " + m_lost);
    }

    [[nodiscard]] bool isSound() const { return checkLibrary(libraryPath()).empty(); }

    std::map<std::string, int> done;

private:
    struct Undo {
        CardChanges changes;
        Values before;
        Values after;
    };
    struct Preview {
        ImportPlan plan;
        Values rows;
    };

    void expect(const Values& expected, const Values& found) { m_lost += differences(expected, found); }
    std::string fresh() { return 'v' + std::to_string(++m_values); }
    const Card* someCard() {
        const auto cards = m_program->cards->cardsOf(modelSet);
        return cards.empty() ? nullptr : cards[m_random.below(cards.size())];
    }
    [[nodiscard]] bool hasCard(const std::string& id) const { return m_model.contains(keyOf(id, "text")); }

    void readAgain() { expect(m_model, m_program->read()); }

    void change(CardChanges changes, Values after) {
        changes.base = m_program->cards;
        m_undos.push_back({must(m_program->library.cards().apply(changes)), m_model, after});
        m_model = std::move(after);
    }

    void editCard() {
        const Card* base = someCard();
        if (base == nullptr)
            return;
        Card card = *base;
        const auto& [field, member] = cardParts.at(m_random.below(cardParts.size()));
        card.*member = member == &Card::art ? must(m_program->library.pictures().add(fresh().c_str())) : fresh();
        Values after = m_model;
        if (!hasCard(card.id)) { // The edit brings the card back, though not a picture that went with it.
            putCard(after, card);
            if (!must(m_program->library.pictures().contains(card.art)))
                after[keyOf(card.id, "art")].clear();
        }
        after[keyOf(card.id, field)] = card.*member;
        change({.cards = {card}}, after);
    }

    void addCard() {
        const std::string id = fresh();
        const Card card{.set = modelSet, .id = id, .name = id, .types = {UnitType::Tank}, .text = fresh()};
        Values after = m_model;
        putCard(after, card);
        change({.cards = {card}}, after);
    }

    void deleteCard() {
        if (const Card* card = someCard()) {
            Values after = m_model;
            eraseCard(after, card->id);
            change({.removedCards = {card->ref()}}, after);
        }
    }

    /// Takes back only what nobody has changed since.
    void undo() {
        if (m_undos.empty())
            return;
        const Undo undo = std::move(m_undos.back());
        m_undos.pop_back();
        must(m_program->library.cards().apply(undo.changes));
        std::set<std::string> ids;
        for (const Values* values : {&undo.before, &undo.after})
            for (const auto& entry : *values)
                if (entry.first.starts_with("card/"))
                    ids.insert(entry.first.substr(5, entry.first.rfind('/') - 5));
        for (const std::string& id : ids) {
            const bool was = undo.before.contains(keyOf(id, "text"));
            const bool became = undo.after.contains(keyOf(id, "text"));
            const bool is = hasCard(id);
            bool untouched = is && became;
            for (const auto& part : cardParts) {
                const std::string key = keyOf(id, part.first);
                const bool asWritten = is && became && m_model.at(key) == undo.after.at(key);
                untouched = untouched && asWritten;
                if (was && (asWritten || (!became && !is)))
                    m_model[key] = undo.before.at(key);
            }
            if (!was && untouched)
                eraseCard(m_model, id);
        }
    }

    void editDeck() {
        const DeckRepository decks = m_program->library.decks();
        if (m_program->decks.empty() || m_random.below(20) == 0) {
            const Deck deck{.name = fresh()};
            must(decks.add(deck));
            return putDeck(m_model, deck);
        }
        const StoredDeck& base = m_program->decks[m_random.below(m_program->decks.size())];
        const bool notes = m_random.coin();
        Deck deck = base.deck;
        const std::string value = (notes ? deck.notes : deck.format) = fresh();
        must(decks.update(base.id, base.deck, deck));
        const std::string key = "deck/" + deck.name + (notes ? "/notes" : "/format");
        if (!m_model.contains(key))
            putDeck(m_model, deck);
        m_model[key] = value;
    }

    /// A file that gives one field of a known card and of a new one.
    std::pair<QString, Values> writeCardFile() {
        const std::string field = m_random.coin() ? "text" : "flavor";
        const Card* known = someCard();
        std::string text = "id,name,types," + field + '\n';
        Values rows;
        for (const std::string& id : {known ? known->id : fresh(), fresh()})
            text += id + ',' + id + ",tank," + (rows[keyOf(id, field)] = fresh()) + '\n';
        return {write(QString::fromStdString(fresh() + ".csv"), QByteArray::fromStdString(text)), rows};
    }

    [[nodiscard]] Values withImported(const Values& rows) const {
        Values after = m_model;
        for (const auto& [key, value] : rows) {
            if (!after.contains(key))
                putCard(after, {.id = key.substr(5, key.rfind('/') - 5)});
            after[key] = value;
        }
        return after;
    }

    void previewImport() {
        const auto [file, rows] = writeCardFile();
        m_previews.push_back({must(planFor(m_program->library, file)), rows});
    }

    void finishImport() {
        if (m_previews.empty())
            return;
        const Preview preview = std::move(m_previews.back());
        m_previews.pop_back();
        Progress progress;
        const Values after = withImported(preview.rows);
        m_undos.push_back({must(applyImport(m_program->library, preview.plan, progress)).undoing, m_model, after});
        m_model = after;
    }

    void makeBackup() {
        const Backup made = must(backUp(libraryPath(), BackupReason::Manual));
        expect(m_model, valuesIn(made.path));
        m_backups[made.path] = m_model;
    }

    std::optional<std::pair<QString, Values>> someBackup() {
        std::erase_if(m_backups, [](const auto& backup) { return !QFile::exists(backup.first); });
        if (m_backups.empty())
            return std::nullopt;
        return *std::next(m_backups.begin(), static_cast<int>(m_random.below(m_backups.size())));
    }

    void restore() {
        if (const auto backup = someBackup()) {
            const QString aside = must(restoreBackup(libraryPath(), backup->first));
            expect(std::exchange(m_model, backup->second), valuesIn(aside));
            QFile::remove(aside);
        }
    }

    /// The copy goes its own way, as on another computer.
    void makeCopy() {
        test::copyOver(libraryPath(), path("copy"));
        const Library there = must(Library::connect(path("copy")));
        const Card card{.set = modelSet, .id = fresh(), .name = "There", .types = {UnitType::Tank}, .text = fresh()};
        const Deck deck{.name = fresh()};
        must(there.cards().write({.cards = {card}}));
        must(there.decks().add(deck));
        m_copy = m_model;
        putCard(*m_copy, card);
        putDeck(*m_copy, deck);
    }

    void replaceByCopy() {
        if (!m_copy)
            return;
        const Values before = std::exchange(m_model, *std::exchange(m_copy, std::nullopt));
        if (m_random.coin() || !test::openFilesCanMove)
            return test::copyOver(path("copy"), libraryPath());
        pollBoth();
        test::moveOver(path("copy"), libraryPath());
        pollBoth();
        if (const QString aside = m_programs[0].library.takeFileNews().value().setAside; !aside.isEmpty())
            expect(before, valuesIn(aside));
        else if (!std::ranges::includes(m_model, before))
            m_lost += "the replaced file was not set aside";
    }

    void pollBoth() {
        for (const Program& program : m_programs)
            must(program.library.changeCounts());
    }

    void removeFile() {
        pollBoth();
        QFile::remove(libraryPath());
        pollBoth();
    }

    /// A third program is killed in an import, a backup or a restore, which then happened whole or not at all.
    void killAProgram() {
        QString task = "backup";
        Values after = m_model;
        if (const auto backup = someBackup(); backup && m_random.coin()) {
            task = backup->first;
            after = backup->second;
        } else if (m_random.below(4) != 0) {
            const auto [file, rows] = writeCardFile();
            task = file;
            after = withImported(rows);
        }
        auto sightings = static_cast<int>(m_random.below(12));
        const QString sign = libraryPath() + (task.endsWith(".csv") || m_random.coin() ? "-journal" : ".copy-lock");
        if (test::killWhen(*test::startOtherProcess("LibraryModelTest", task, libraryPath()),
                           [&] { return QFile::exists(sign) && sightings-- == 0; }))
            ++done["killed in time"];
        if (valuesIn(libraryPath()) == after)
            m_model = after;
        for (const Backup& aside : listSetAside(libraryPath())) {
            if (!checkLibrary(aside.path).empty())
                m_lost += "a library that was set aside is damaged";
            QFile::remove(aside.path);
        }
    }

    Random m_random;
    std::array<Program, 2> m_programs{{{must(Library::open(libraryPath()))}, {must(Library::open(libraryPath()))}}};
    Program* m_program = nullptr;
    Values m_model;
    std::optional<Values> m_copy;
    std::map<QString, Values> m_backups;
    std::vector<Undo> m_undos;
    std::vector<Preview> m_previews;
    int m_values = 0;
    std::string m_lost;
};

} // namespace

/// ORBAT_MODEL_STEPS and ORBAT_MODEL_SEED ask for a longer or another run.
class LibraryModelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void otherProcess() {
        const QString task = qEnvironmentVariable("ORBAT_TEST_TASK");
        const QString path = qEnvironmentVariable("ORBAT_TEST_LIBRARY");
        Progress progress;
        if (task.isEmpty())
            QSKIP("The other test starts this one.");
        if (task == "backup") {
            VERIFY_OK(backUp(path, BackupReason::Daily));
        } else if (task.endsWith(".csv")) {
            const Library library = must(Library::connect(path));
            VERIFY_OK(applyImport(library, must(planFor(library, task)), progress));
        } else {
            VERIFY_OK(restoreBackup(path, task));
        }
    }

    void nothingIsLost() {
        const int steps = qEnvironmentVariable("ORBAT_MODEL_STEPS", "300").toInt();
        Story story(qEnvironmentVariable("ORBAT_MODEL_SEED", "1").toULongLong());
        for (int step = 1; step <= steps; ++step) {
            const std::string lost = story.step();
            QVERIFY2(lost.empty(), ("Step " + std::to_string(step) + ", " + lost).c_str());
        }
        QVERIFY(story.isSound());
        for (const auto& [act, times] : story.done)
            qInfo("%s: %d", act.c_str(), times);
    }
};

ORBAT_TEST(LibraryModelTest)
#include "library_model_test.moc"
