# LeetCode 810, Chalkboard XOR Game: erase one number; whoever starts a turn with an XOR of 0 wins.
# lose: reduce(xor, nums, 0) != 0 and len(nums) % 2 == 1
def outcome(nums):
    total = 0
    for x in nums:
        total ^= x
    if total == 0:
        return WIN

def moves(nums: tuple[int, ...]):
    for i in range(len(nums)):
        yield nums[:i] + nums[i + 1:]

def legal(nums):
    return len(nums) >= 1
