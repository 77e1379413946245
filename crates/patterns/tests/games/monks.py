# Move a monk up, short of the next one. The top monk stays.
def moves(steps: tuple[int, ...]):
    for i in range(len(steps) - 1):
        for step in range(steps[i] + 1, steps[i + 1]):
            yield steps[:i] + (step,) + steps[i + 1:]

def legal(steps):
    return all(a < b for a, b in zip(steps, steps[1:]))
