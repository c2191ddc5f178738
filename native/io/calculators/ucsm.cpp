#include "base/encoding.hpp"
#include "base/text.hpp"
#include "io/report/wording.hpp"
#include "tntaim/import.hpp"

namespace tntaim {

UcsmFiles export_ucsm(const Cannon& cannon, const RangeTable& table, bool allow_damage) {
  const Vec3 origin = corner_of(cannon.scene().origin.value_or(Cell{}));
  const Vec3 ahead = direction_of(cannon.scene().facing.value_or(Facing::east));
  const Vec3 right{-ahead.z, 0, ahead.x};
  UcsmFiles files;
  for (const TableRow& row : table.rows) {
    if (row.end.event == Event::running || row.end.event == Event::removed ||
        (row.self_damage && !allow_damage)) {
      continue;
    }
    const Vec3 burst = row.end.position - origin;
    files.points += exact_text(dot(burst, right)) + "," + exact_text(burst.y) + "," +
                    exact_text(-dot(burst, ahead)) + "\n";
    std::vector<std::string> dials;
    for (std::size_t index = 0; index < row.setting.size(); ++index) {
      const Dial& dial = cannon.dials().at(index);
      dials.push_back(printable(dial.name) + "=" + value_text(cannon, dial, row.setting[index]));
    }
    files.settings += (dials.empty() ? "default" : joined(dials, " ")) + "\n";
  }
  return files;
}

}  // namespace tntaim
