#pragma once

#include <QProcess>

namespace rebond {

/// Whether bubblewrap works here.
bool hasSandbox();
/// To be shown before any code runs. Empty if there is a sandbox.
QString sandboxWarning();

/// A child process with limits on memory, files and processes, and in a sandbox if there is one: it then has
/// no network, and sees only the system's programs and what it is lent. It reads from descriptor 3 and
/// answers on 4, which are this object's standard channels. All that it prints comes as its standard error.
/// It ends, with its children, when this does.
class ConfinedProcess : public QProcess {
 public:
  struct Launch {
    enum class Kind : std::uint8_t {
      Program,
      Compiler,  ///< It may write in its folder, and start other programs.
      Engine,    ///< It needs threads, and limits its own memory.
    };
    QStringList command;
    QString folder;
    QStringList lent = {};  ///< Files and folders that it may read.
    Kind kind = Kind::Program;
  };

  explicit ConfinedProcess(const Launch& launch);
  ~ConfinedProcess() override;

  void stop();
  /// The start of what it has printed since this was last asked, and the end of it if that is not all.
  QString takePrinted();
  bool hasFlooded() const { return hasFlooded_; }
  bool hasCrashed() const;

 private:
  void gatherPrinted();

  qint64 group_ = 0;
  QByteArray printed_;
  qint64 printedBytes_ = 0;
  bool hasFlooded_ = false;
};

}  // namespace rebond
