#include "core/decks/format_settings.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

#include <future>

using namespace orbat;
using test::must;

class RepositoriesTest : public QObject {
    Q_OBJECT

    const Deck m_deck{.name = "Zürich",
                      .format = "house",
                      .notes = "Two\nlines",
                      .main = {{"Factory", {"starter", "factory"}, 20, "guid"}, {"Unheard Of", {}, 2}},
                      .maybe = {{"Gone", {"lost", "gone"}, 1}},
                      .gameGuid = "game"};

private Q_SLOTS:
    void keepsADeckWithUnknownCardsAndFormat() {
        const test::ScratchLibrary scratch;
        const DeckId id = must(scratch.library.decks().add(m_deck));
        QVERIFY(must(must(Library::open(scratch.libraryPath())).decks().get(id)).deck == m_deck);
        VERIFY_FAILS(scratch.library.formats().get("house"), "no format");
        QVERIFY(scratch.catalogue()->findSet("lost") == nullptr);
    }

    void decksFollowARename() {
        const test::ScratchLibrary scratch;
        const DeckId id = must(scratch.library.decks().add(m_deck));
        Card factory = *scratch.catalogue()->find({"starter", "factory"});
        factory.name = "Works";
        must(scratch.library.cards().apply({.cards = {factory}}));
        QCOMPARE(must(scratch.library.decks().get(id)).deck.main[0].name, "Works");
    }

    void keepsVersionsAndBringsDeletedDecksBack() {
        const test::ScratchLibrary scratch;
        const DeckRepository decks = scratch.library.decks();
        const DeckId id = must(decks.add(m_deck));
        must(decks.addVersion(id, "First"));
        must(decks.save(id, {.name = m_deck.name}));
        must(decks.remove(id));
        QCOMPARE(must(decks.deleted()).at(0).id, id);

        must(decks.add({.name = "zurich"}));
        must(decks.restore(id));
        QCOMPARE(must(decks.get(id)).deck.name, "Zürich 2");
        QVERIFY(must(decks.deleted()).empty());
        QVERIFY(must(decks.versions(id)).at(0).deck == m_deck);
    }

    void keepsEverySettingOfAFormat() {
        const test::ScratchLibrary scratch;
        const Format format{"house",
                            "House Rules",
                            RuleSet::Classic,
                            1,
                            2,
                            3,
                            4,
                            false,
                            {{"Factory", 2}},
                            {"starter", "later"},
                            {{"starter", "factory"}},
                            {.mulligan = true, .activeHqs = 5}};
        must(scratch.library.formats().save(format));
        QVERIFY(must(scratch.library.formats().get("HOUSE rules")) == format);
        VERIFY_FAILS(scratch.library.formats().get("huose"), "house");
        must(scratch.library.formats().remove("house"));
        VERIFY_FAILS(scratch.library.formats().get("house"), "no format");
        VERIFY_FAILS(scratch.library.formats().remove("standard"), "cannot be deleted");
    }

    void keepsEachOptionApartFromTheOthers() {
        const test::ScratchLibrary scratch;
        const FormatRepository formats = scratch.library.formats();
        const Format plain{.id = "house", .name = "House Rules"};
        for (const FormatSetting& setting : formatSettings()) {
            Format changed = plain;
            setting.set(changed, setting.isSwitch() ? 1 - setting.get(plain) : setting.get(plain) + 1);
            must(formats.save(changed));
            QVERIFY2(must(formats.get("house")) == changed, setting.key.data());

            // Another program's rename is merged with it.
            Format renamed = plain;
            renamed.name = changed.name = "Club Rules";
            must(formats.update(plain, renamed));
            QVERIFY2(must(formats.get("house")) == changed, setting.key.data());
        }
    }

    void keepsAPictureOnceAndServesOtherThreads() {
        const test::ScratchLibrary scratch;
        const QByteArray bytes("\x89PNG\0\1\2", 7);
        const std::string key = must(scratch.library.pictures().add(bytes));
        QCOMPARE(must(scratch.library.pictures().add(bytes)), key);
        QCOMPARE(std::async(std::launch::async, scratch.library.pictures().source(), key).get(), bytes);
        QVERIFY(scratch.library.pictures().source()("none").isEmpty());
    }

    void replacesASavedGame() {
        const test::ScratchLibrary scratch;
        const GameRepository games = scratch.library.games();
        const GameId id = must(games.save({.game = "battle", .title = "One"}, "first"));
        QCOMPARE(must(games.save({id, "battle", "One", true}, "second")), id);
        QCOMPARE(must(games.document(id)), "second");
        QVERIFY(must(games.all()).at(0).finished);
        must(games.remove(id));
        VERIFY_FAILS(games.document(id), "not in the library");
    }

    void aFailedTransactionTakesBackEveryCall() {
        const test::ScratchLibrary scratch;
        const std::size_t decks = must(scratch.library.decks().all()).size();
        VERIFY_FAILS(scratch.library.transaction([&]() -> Result<> {
            must(scratch.library.decks().add(m_deck));
            must(scratch.library.settings().set("group", "name", "value"));
            return fail(Message::verbatim("Changed my mind"));
        }),
                     "Changed my mind");
        QCOMPARE(must(scratch.library.decks().all()).size(), decks);
        QVERIFY(must(scratch.library.settings().group("group")).empty());
    }
};

ORBAT_TEST(RepositoriesTest)
#include "repositories_test.moc"
