#include "app/desktop/match/common/rules_page.h"

#include "app/common/text.h"
#include "app/desktop/style/colors.h"

#include <QEvent>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBrowser>

#include <utility>

namespace orbat {

QString withRuleLinks(const QString& text, const Rulebook& rulebook) {
    static const QRegularExpression number(QStringLiteral(R"(\b\d+\.\d+\b)"));
    QString html;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& found : number.globalMatch(text)) {
        if (rulebook.find(found.captured().toStdString()) == nullptr)
            continue;
        html += text.mid(copied, found.capturedStart() - copied).toHtmlEscaped();
        html += QStringLiteral("<a href=\"%1\">%1</a>").arg(found.captured());
        copied = found.capturedEnd();
    }
    return html + text.mid(copied).toHtmlEscaped();
}

RulesPage::RulesPage(Rulebook rulebook, QWidget* parent)
    : QDialog(parent), m_rulebook(std::move(rulebook)), m_filter(new QLineEdit), m_sections(new QListWidget),
      m_text(new QTextBrowser) {
    setWindowTitle(worded(m_rulebook.title));
    resize(860, 600);
    m_filter->setPlaceholderText(tr("Search the rules"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_filter->setClearButtonEnabled(true);
    m_sections->setAccessibleName(tr("Sections"));
    m_sections->setWordWrap(true);
    m_sections->setSpacing(2);
    m_sections->setFixedWidth(210);
    m_filter->setFixedWidth(210);
    m_text->setAccessibleName(windowTitle());
    m_text->setOpenLinks(false);
    m_text->document()->setDocumentMargin(16);
    for (const RuleSection& section : m_rulebook.sections)
        m_sections->addItem(qs(section.number) + QStringLiteral(". ") + worded(section.title));

    auto* layout = new QGridLayout(this);
    layout->addWidget(m_filter, 0, 0);
    layout->addWidget(m_sections, 1, 0);
    layout->addWidget(m_text, 0, 1, 2, 1);

    connect(m_filter, &QLineEdit::textChanged, this, &RulesPage::fill);
    connect(m_text, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) { showRule(link.toString()); });
    connect(m_sections, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            showRule(qs(m_rulebook.sections[static_cast<std::size_t>(row)].number));
    });
    fill();
}

void RulesPage::showRule(const QString& number) {
    show();
    raise();
    activateWindow();
    if (number.isEmpty())
        return;
    m_marked = number;
    m_filter->clear();
    fill();
    m_text->scrollToAnchor(number);
}

void RulesPage::changeEvent(QEvent* event) {
    // Rich text takes its colours from the palette only when it is set.
    if (event->type() == QEvent::PaletteChange) {
        const int scrolled = m_text->verticalScrollBar()->value();
        fill();
        m_text->verticalScrollBar()->setValue(scrolled);
    }
    QDialog::changeEvent(event);
}

QString RulesPage::ruleRow(const Rule& rule) const {
    const QString number = qs(rule.number);
    const QString words = QStringList{number, worded(rule.text), worded(rule.ruling), worded(rule.option)}.join(u' ');
    if (!words.contains(m_filter->text().trimmed(), Qt::CaseInsensitive))
        return {};

    QString body = withRuleLinks(worded(rule.text), m_rulebook);
    for (const auto& [label, note] :
         {std::pair(msg("Rules", "Ruling:"), rule.ruling), std::pair(msg("Rules", "Option:"), rule.option)})
        if (!note.empty())
            body += QStringLiteral("<br><i>%1</i> %2")
                        .arg(worded(label).toHtmlEscaped(), withRuleLinks(worded(note), m_rulebook));
    const QColor mark = number == m_marked ? Colors::of(palette()).wash(Tone::Warning) : QColor(Qt::transparent);
    return QStringLiteral(
               "<tr style=\"background-color:%1\"><td width=\"44\"><a name=\"%2\"><b>%2</b></a></td><td>%3</td></tr>")
        .arg(mark.name(QColor::HexArgb), number, body);
}

void RulesPage::fill() {
    QString html;
    if (m_filter->text().isEmpty())
        html = QStringLiteral("<h1>%1</h1><p>%2</p>")
                   .arg(windowTitle().toHtmlEscaped(), withRuleLinks(worded(m_rulebook.introduction), m_rulebook));
    for (const RuleSection& section : m_rulebook.sections) {
        QString rows;
        for (const Rule& rule : section.rules)
            rows += ruleRow(rule);
        if (!rows.isEmpty())
            html +=
                QStringLiteral(
                    "<h2><a name=\"%1\">%1. %2</a></h2><table width=\"100%\" cellspacing=\"0\" cellpadding=\"5\">%3</table>")
                    .arg(qs(section.number), worded(section.title).toHtmlEscaped(), rows);
    }
    m_text->setHtml(html.isEmpty() ? tr("No rule has these words.").toHtmlEscaped() : html);
}

} // namespace orbat
