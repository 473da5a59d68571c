#pragma once

#include <QString>

namespace rebond {

// Where Rebond keeps what it remembers: in the system's usual places, or else all in the folder that the
// variable REBOND_HOME names.

QString settingsFile();
QString draftsFolder();
QString studentCodeFolder();
QString formulaCacheFolder();

}  // namespace rebond
