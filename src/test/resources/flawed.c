/* A plain nested search with one flaw, chosen by -D, for the benchmark to time stress on. */
#include <stdio.h>
#include <string.h>

enum { SIDE = 22, CELLS = SIDE * SIDE, START = 4 * CELLS };
static const int STEP[] = {-SIDE, SIDE, -1, 1};
static char grid[CELLS], answer[100000];
static int distance[CELLS], entered[CELLS], length;
/* A state is 4 * the box's cell + the direction of its last push. */
static int pushes[START + 1], moves[START + 1], before[START + 1];
static int walker, box, target;

static int box_of(int state) { return state == START ? box : state / 4; }
static int walker_of(int state) { return state == START ? walker : state / 4 - STEP[state % 4]; }

static void flood(int state) {
  int queue[CELLS], tail = 0;
  memset(distance, -1, sizeof distance);
  distance[queue[tail++] = walker_of(state)] = 0;
  for (int head = 0; head < tail; head++)
    for (int d = 0; d < 4; d++) {
      int next = queue[head] + STEP[d];
      if (grid[next] == '#' || next == box_of(state) || distance[next] >= 0) continue;
      distance[next] = distance[queue[head]] + 1;
      entered[next] = d;
      queue[tail++] = next;
    }
#ifdef SLOW
  for (volatile int i = 0; i < 12000 * tail; i++) {}
#endif
}

static int search(void) {
  int queue[START + 1], tail = 0, best = -1;
  memset(pushes, -1, sizeof pushes);
  queue[tail++] = START;
  pushes[START] = moves[START] = 0;
  for (int head = 0; head < tail && (best < 0 || pushes[queue[head]] == pushes[best]); head++) {
    int state = queue[head], cell = box_of(state);
    if (cell == target && (best < 0 || moves[state] < moves[best])) best = state;
    flood(state);
    for (int d = 0; d < 4; d++) {
      int next = 4 * (cell + STEP[d]) + d, walk = distance[cell - STEP[d]];
      if (grid[cell + STEP[d]] == '#' || walk < 0) continue;
      if (pushes[next] < 0) queue[tail++] = next;
#ifdef WRONG_ON_SMALL
      else continue;
#else
      else if (pushes[next] <= pushes[state] || moves[next] <= moves[state] + walk + 1) continue;
#endif
      pushes[next] = pushes[state] + 1;
      moves[next] = moves[state] + walk + 1;
      before[next] = state;
    }
  }
  return best;
}

static void spell(int state) {
  for (answer[length = moves[state]] = 0; state != START; state = before[state]) {
    answer[--length] = "NSWE"[state % 4];
    flood(before[state]);
    for (int cell = state / 4 - 2 * STEP[state % 4]; distance[cell] > 0; cell -= STEP[entered[cell]])
      answer[--length] = "nswe"[entered[cell]];
  }
}

int main(void) {
  for (int number = 1, rows, cols; scanf("%d %d", &rows, &cols) == 2 && rows > 0; number++) {
    memset(grid, '#', sizeof grid);
    for (int i = 0; i < rows * cols; i++) {
      int cell = (i / cols + 1) * SIDE + i % cols + 1;
      if (scanf(" %c", &grid[cell]) != 1) return 1;
      if (grid[cell] == 'S') walker = cell;
      if (grid[cell] == 'B') box = cell;
      if (grid[cell] == 'T') target = cell;
    }
    int best = search();
    if (best >= 0) spell(best);
    else strcpy(answer, "Impossible.");
#if defined ENDLESS_LOOP
    for (volatile int stuck = best < 0; stuck;) {}
#elif defined WRONG_ON_LONG
    answer[400] = 0;
#elif defined DEBUG_LINE
    printf("%d rows\n", rows);
#elif defined NO_OUTPUT
    continue;
#endif
#ifdef NO_BLANK_LINE
    printf("Maze #%d\n%s\n", number, answer);
#else
    printf("Maze #%d\n%s\n\n", number, answer);
#endif
  }
}
