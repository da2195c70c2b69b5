#pragma once

#include "database/importing/import_plan.h"

#include <QWidget>

namespace orbat {

/// The cards of a plan with what happens to each, beside the face that the current one will have.
QWidget* makeImportPreview(const std::shared_ptr<const ImportPlan>& plan, const CataloguePtr& catalogue,
                           const PictureSource& stored);

} // namespace orbat
