#pragma once

#include <optional>

#include <QWidget>

#include "lessons/scene/lab_spec.h"
#include "views/figure/frame.h"

namespace rebond {

struct Challenge {
  QString statement;
  QString goal;
};

/// Why a goal would not work in the scene on show. Empty if it would.
QString goalProblem(const QString& goal, const Frame& frame);

/// Asks what the student must do, and the goal that tells when it is done. Nothing if cancelled.
std::optional<Challenge> askChallenge(QWidget* parent, const LabSpec& lab, const Frame& frame,
                                      const QString& goal);

}  // namespace rebond
