/* A player that bites the last square of the last row. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef _WIN32
#include <process.h>
#endif

int main(int count, char **arguments) {
  /* It leaves behind a process that sleeps, which must end when the game does. */
  if (count > 1) return sleep(3600);
#ifdef _WIN32
  if (_spawnl(_P_NOWAIT, _pgmptr, "player", "sleep", NULL) == -1) return 1;
#endif

  char line[999];
  while (fgets(line, sizeof line, stdin)) {
    int rows = 0, last = 0;
    for (char *row = strtok(line, ","); row; row = strtok(NULL, ",")) rows++, last = atoi(row);
    printf("%c%d\n", 'a' + last - 1, rows);
    fflush(stdout);
  }
}
