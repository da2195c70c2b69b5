#include "app/cli/lab/lab_command.h"
#include "app/render/reports/report_export.h"
#include "core/lab/studies/card_studies.h"
#include "core/lab/studies/goldfish.h"
#include "core/lab/studies/matchups.h"
#include "core/lab/studies/series.h"
#include "database/formats/sets/set_identity.h"

namespace orbat::cli {
namespace {

enum class ReportKind : std::uint8_t { Goldfish, Matchups, Cards, Field, Set, Edit };
constexpr auto reportKinds = spellings("goldfish", "matchups", "cards", "field", "set", "edit");

Result<Card> earlierCard(const Invocation& call, const QString& name) {
    ORBAT_TRY(const Card* card, cardOf(call, name));
    ORBAT_TRY(const std::vector<CardRevision> earlier, call.library().cards().earlierPlayingVersions(*card));
    ORBAT_TRY(const std::int64_t back, call.integer("back", 1, 1, std::ssize(earlier)));
    return earlier[static_cast<std::size_t>(back - 1)].card;
}

Result<lab::Report> makeReport(const Invocation& call, ReportKind kind, const QStringList& subjects,
                               Progress& progress) {
    Deck deck;
    if (kind <= ReportKind::Cards) {
        ORBAT_TRY(deck, deckOrVersion(call, subjects.front()));
    }
    ORBAT_TRY(const lab::Study study, studyOf(call, deck.format, lab::defaultPairingGames));
    if (kind <= ReportKind::Cards)
        call.warnIfIllegal(deck, study.format);
    ORBAT_TRY(
        const std::vector<Deck> field,
        fieldOf(call, (kind == ReportKind::Field ? subjects : QStringList()) + call.values("against"), study.format));
    const std::vector<Deck> opponents = call.has("against") ? field : lab::opponentsOf(deck, field);
    switch (kind) {
    case ReportKind::Goldfish:
        return lab::goldfishReport(study, deck, progress);
    case ReportKind::Matchups:
        return lab::deckReport(study, deck, opponents, progress);
    case ReportKind::Cards:
        return lab::cardReport(study, deck, opponents, progress);
    case ReportKind::Field:
        return lab::fieldReport(study, field, progress);
    case ReportKind::Set:
        return findSetId(*call.catalogue(), subjects.front().toStdString()).and_then([&](const std::string& set) {
            return lab::setReport(study, set, field, progress);
        });
    case ReportKind::Edit:
        break;
    }
    ORBAT_TRY(const Card before, earlierCard(call, subjects.front()));
    return lab::editReport(study, before, field, progress);
}

Result<Exit> runReport(Invocation& call) {
    const std::string word = call.arguments().front().toStdString();
    const std::optional<std::size_t> index = findWord(word, reportKinds);
    if (!index)
        return fail(msg("Lab", "There is no report “%1”.").arg(word), suggestWord(word, reportKinds));
    const auto kind = static_cast<ReportKind>(*index);
    const QStringList subjects = call.arguments().mid(1);
    if (kind != ReportKind::Field && subjects.size() != 1)
        return fail(msg("Lab", "%1 needs %2.")
                        .arg("report " + word)
                        .arg(kind == ReportKind::Set    ? "SET"
                             : kind == ReportKind::Edit ? "CARD"
                                                        : "DECK"),
                    msg("Lab", "Give exactly one, in quotes if it has spaces."));
    if (call.has("output"))
        ORBAT_CHECK(lab::checkReportPath(call.value("output")));
    ORBAT_TRY(const lab::Report report, call.console().withProgress([&](Progress& progress) {
        return makeReport(call, kind, subjects, progress);
    }));
    return deliverReport(call, report);
}

} // namespace

Command reportCommand() {
    return {"report",
            msg("Lab", "Measure a deck, a set or a card"),
            {{"KIND",
              Message::verbatim("goldfish DECK | matchups DECK | cards DECK | field [DECK…] | set SET | edit CARD")},
             {"SUBJECT", msg("Lab", "What the report is about"), Occurs::AnyNumber}},
            withRunOptions({opponentsOption(),
                            pairingGamesOption(),
                            botOption(),
                            {"back", "N", msg("Lab", "For “edit”: compare with the card N edits ago; by default 1")},
                            fileOption("output", msg("Lab", "Also write the report to a file"), {Content::Report})}),
            runReport};
}

} // namespace orbat::cli
