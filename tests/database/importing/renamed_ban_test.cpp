#include "core/decks/legality.h"
#include "tests/database/importing/importer.h"
#include "tests/support/test.h"

using namespace orbat;
using test::must;

namespace {

/// A library whose format bans "Mule".
struct League : test::Importer {
    League() {
        must(importText("hills.csv", "id,name,types\nm,Mule,support\ng,Guide,infantry"));
        must(library.formats().save({.id = "league", .name = "League", .restrictions = {{"MULE", 0}}}));
    }

    [[nodiscard]] bool bans(const CardRef& ref) const {
        return !formatAdmits(card(ref), must(library.formats().get("league")));
    }
    /// As the editor does. Returns the undo.
    CardChanges rename(const CardRef& ref, const std::string& name) const {
        Card renamed = card(ref);
        renamed.name = name;
        return must(library.cards().apply({.cards = {renamed}}));
    }
};

} // namespace

class RenamedBanTest : public QObject {
    Q_OBJECT

    const CardRef m_mule{"hills", "m"};
    const CardRef m_guide{"hills", "g"};

private Q_SLOTS:
    void followsAnImport() {
        League league;
        const std::int64_t before = must(league.library.changeCounts()).formats;
        must(league.importText("hills.csv", "id,name\nm,Pack Train"));
        QVERIFY(
            (must(league.library.formats().get("league")).restrictions == std::vector<Restriction>{{"Pack Train", 0}}));
        QVERIFY(must(league.library.changeCounts()).formats != before);
    }

    void followsEditsAndTheirUndoing() {
        const League league;
        league.rename(m_mule, "Guide");
        const CardChanges undo = league.rename(m_mule, "Guide Dog");
        QVERIFY(league.bans(m_mule) && !league.bans(m_guide));
        must(league.library.cards().apply(undo));
        QVERIFY(league.bans(m_mule));
    }

    void staysOnANamesake() {
        League league;
        must(league.importText("plains.csv", "name,types\nMule,support"));
        league.rename(m_mule, "Hill Mule");
        QVERIFY(league.bans(m_mule) && league.bans({"plains", "mule"}));
        league.rename(m_mule, "Mule");
        QCOMPARE(must(league.library.formats().get("league")).restrictions.size(), 1U);
    }

    void doesNotStickToACardThatIsTypedPastTheName() {
        const League league;
        league.rename(m_guide, "Mule");
        league.rename(m_guide, "Muleteer");
        QVERIFY(league.bans(m_mule) && !league.bans(m_guide));
    }
};

ORBAT_TEST(RenamedBanTest)
#include "renamed_ban_test.moc"
