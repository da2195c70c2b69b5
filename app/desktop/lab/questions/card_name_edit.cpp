#include "app/desktop/lab/questions/card_name_edit.h"

#include "app/common/text.h"
#include "app/desktop/shell/library_session.h"
#include "core/text/folding.h"
#include "core/text/name_matching.h"

#include <QCompleter>
#include <QStringListModel>

namespace orbat::lab {

QLineEdit* makeCardNameEdit(const LibrarySession& session) {
    auto* edit = new QLineEdit;
    auto* model = new QStringListModel(edit);
    edit->setCompleter(new QCompleter(model, edit));
    edit->completer()->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    QObject::connect(edit, &QLineEdit::textEdited, model, [&session, model](const QString& text) {
        constexpr int mostCompletions = 20;
        const NamePart typed(fold(text.toStdString()));
        QStringList names;
        for (const CatalogueCardPtr& entry : session.catalogue()->cards())
            if (names.size() < mostCompletions && typed.isIn(entry->foldedName))
                names.append(qs(entry->card.name));
        model->setStringList(names);
    });
    return edit;
}

} // namespace orbat::lab
